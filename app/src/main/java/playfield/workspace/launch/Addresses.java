package playfield.workspace.launch;

import java.util.OptionalInt;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.SourceId;
import playfield.workspace.debug.SourceLine;

/** Where to start a program that has no entry. */
public final class Addresses {
    private Addresses() {}

    /** The start of the placed Proc whose text holds a line. */
    public static OptionalInt procAt(Build build, SourceId file, int line) {
        var wanted = new SourceLine(file, line);
        return build.layout().sections().stream()
                .filter(section -> section.kind() == SectionInfo.Kind.PROC && section.isPlaced())
                .filter(proc -> wanted.isWithin(proc.extent()))
                .mapToInt(SectionInfo::address)
                .findFirst();
    }
}
