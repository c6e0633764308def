package playfield.ui.source;

import java.util.Optional;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;

/** A build, and its copy of an editor's file. */
record BuiltCopy(Build build, SourceFile file) {
    /** Empty if the build did not read the file. */
    static Optional<BuiltCopy> of(Build build, SourceId id) {
        return build.files().stream()
                .filter(file -> file.id().equals(id))
                .findFirst()
                .map(file -> new BuiltCopy(build, file));
    }
}
