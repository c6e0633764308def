package playfield.emulator.media;

import java.util.Locale;

/** Something that an Atari can start from. */
public sealed interface Medium permits Executable, DiskImage, CartridgeImage {
    /** The largest file that {@link #open} takes: a disk of 65,535 double-density sectors fits. */
    int MAX_FILE_SIZE = 16 * 1024 * 1024;

    /**
     * Reads a file as the kind that its name's ending tells. A caller need read no more than one byte past
     * {@link #MAX_FILE_SIZE} to have an oversized file refused.
     */
    static Medium open(String fileName, byte[] bytes) throws MediaException {
        if (bytes.length == 0) {
            throw new MediaException("the file is empty");
        }
        if (bytes.length > MAX_FILE_SIZE) {
            throw new MediaException("the file is larger than 16 MB, the most that an Atari medium holds");
        }
        return switch (ending(fileName)) {
            case "xex", "obx", "com", "exe" -> Executable.parse(bytes);
            case "atr" -> DiskImage.parse(bytes);
            case "car" -> CartridgeImage.parse(bytes);
            case "rom", "bin" ->
                CartridgeImage.hasHeader(bytes) ? CartridgeImage.parse(bytes) : CartridgeImage.raw(bytes);
            default ->
                throw new MediaException("the name does not end in .xex, .obx, .com, .exe, .atr, .car, .rom or .bin");
        };
    }

    private static String ending(String fileName) {
        return fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
