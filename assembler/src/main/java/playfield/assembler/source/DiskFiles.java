package playfield.assembler.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** The real file system. */
final class DiskFiles implements SourceFiles {
    private static final int MAX_MEGABYTES = 16;

    @Override
    public String read(Path path) throws IOException {
        return new String(readBytes(path), StandardCharsets.UTF_8);
    }

    @Override
    public byte[] readBytes(Path path) throws IOException {
        BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
        if (file.size() > MAX_MEGABYTES << 20) {
            throw new IOException("it is larger than " + MAX_MEGABYTES + " MB");
        }
        if (!file.isRegularFile()) {
            throw new IOException("it is not an ordinary file");
        }
        return Files.readAllBytes(path);
    }

    @Override
    public Path realPath(Path path) throws IOException {
        return path.toRealPath();
    }

    @Override
    public boolean isFolder(Path path) {
        return Files.isDirectory(path);
    }
}
