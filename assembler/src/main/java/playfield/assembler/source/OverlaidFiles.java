package playfield.assembler.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Unsaved text in front of other files. */
final class OverlaidFiles implements SourceFiles {
    private final SourceFiles below;
    private final Map<SourceId, String> unsaved = new HashMap<>();

    OverlaidFiles(SourceFiles below, Map<Path, String> unsaved) {
        this.below = below;
        for (Map.Entry<Path, String> file : unsaved.entrySet()) {
            this.unsaved.put(new SourceId.OnDisk(file.getKey()), file.getValue());
        }
    }

    @Override
    public String read(Path path) throws IOException {
        String text = unsaved.get(new SourceId.OnDisk(path));
        return text != null ? text : below.read(path);
    }

    @Override
    public byte[] readBytes(Path path) throws IOException {
        String text = unsaved.get(new SourceId.OnDisk(path));
        return text != null ? text.getBytes(UTF_8) : below.readBytes(path);
    }

    @Override
    public Path realPath(Path path) throws IOException {
        return below.realPath(path);
    }

    @Override
    public boolean isFolder(Path path) {
        return below.isFolder(path);
    }
}
