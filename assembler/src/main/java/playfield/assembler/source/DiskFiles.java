package playfield.assembler.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The real file system. */
final class DiskFiles implements SourceFiles {
    private static final int MAX_MEGABYTES = 16;

    @Override
    public String read(Path path) throws IOException {
        if (Files.size(path) > MAX_MEGABYTES << 20) {
            throw new IOException("it is larger than " + MAX_MEGABYTES + " MB");
        }
        if (!Files.isRegularFile(path)) {
            throw new IOException("it is not an ordinary file");
        }
        return new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
    }

    @Override
    public boolean isFolder(Path path) {
        return Files.isDirectory(path);
    }
}
