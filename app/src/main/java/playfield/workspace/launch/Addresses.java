package playfield.workspace.launch;

import java.util.Optional;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.SourceId;
import playfield.workspace.debug.SourceLine;

/** Where to start a program that has no entry. */
public final class Addresses {
    private Addresses() {}

    /** The placed Proc whose text holds a line. */
    public static Optional<SectionInfo> procAt(Build build, SourceId file, int line) {
        var wanted = new SourceLine(file, line);
        return build.layout().sections().stream()
                .filter(section -> section.kind() == SectionInfo.Kind.PROC && section.isPlaced())
                .filter(proc -> wanted.isWithin(proc.extent()))
                .findFirst();
    }
}
