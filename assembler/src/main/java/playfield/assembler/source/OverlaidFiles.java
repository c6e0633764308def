package playfield.assembler.source;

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
    public boolean isFolder(Path path) {
        return below.isFolder(path);
    }
}
