package playfield.assembler.project;

import org.jspecify.annotations.Nullable;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/**
 * A Module that the Project lists.
 *
 * @param span its entry in the Project; null for a lone source file
 * @param phases the Phases that need it
 */
public record ModuleSource(
        String name, Loaded file, @Nullable Span span, PhaseSet phases) {
    public boolean isInLibrary() {
        return file.id() instanceof SourceId.InLibrary;
    }

    /** Whether the assembler has added it; see {@link RunTime}. */
    public boolean isAdded() {
        return file.id() instanceof SourceId.InLibrary own && own.name().startsWith(RunTime.FOLDER);
    }
}
