package playfield.workspace.files;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that a crash or a full disk leaves either the old bytes or the new ones. */
public final class AtomicFile {
    private AtomicFile() {}

    /**
     * Keeps the file's permissions, writes through a symbolic link, and refuses a file that is marked read-only. A pipe
     * or a device is written as it is, since a rename would replace it.
     */
    public static void write(Path file, byte[] bytes) throws IOException {
        if (!Files.exists(file)) {
            replace(file.toAbsolutePath(), bytes, false);
        } else if (!Files.isRegularFile(file)) {
            Files.write(file, bytes);
        } else if (Files.isWritable(file)) {
            replace(file.toRealPath(), bytes, true);
        } else {
            throw new AccessDeniedException(file.toString());
        }
    }

    private static void replace(Path target, byte[] bytes, boolean exists) throws IOException {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path temporary = target.resolveSibling(".playfield-" + unique + ".tmp");
        try {
            try (var channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                Channels.newOutputStream(channel).write(bytes);
                channel.force(true);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }
}
