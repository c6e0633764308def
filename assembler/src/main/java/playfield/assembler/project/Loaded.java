package playfield.assembler.project;

import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;

/**
 * A file's text as it was saved.
 *
 * @param name what findings call it
 */
public record Loaded(SourceId id, String name, String text) {
    public SourceFile toSourceFile() {
        return new SourceFile(id, name, text);
    }

    /** The file's name without its folder and its extension. */
    String stem() {
        return stem(id.fileName());
    }

    static String stem(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return dot > 0 ? fileName.substring(0, dot) : fileName;
    }
}
