package playfield.assembler.result;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import playfield.assembler.finding.Finding;
import playfield.assembler.machine.Target;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;

/**
 * The outcome of one request. It never changes, any thread may read it, and its views are worked out when first asked
 * for. A failed build has no output files, but its views hold as much as could be made of the source.
 */
public interface Build {
    /** In source order, with those that have no position last. */
    List<Finding> findings();

    /** Whether no finding stops the build. */
    boolean succeeded();

    /** Whether it made do without a result that is being worked out in the background. Its bytes are not the last word. */
    boolean isProvisional();

    Target target();

    /** The Project files and Modules that were read, the library's included. */
    List<SourceFile> files();

    /** The scripts and other files that generators read, or looked for. */
    List<Path> assets();

    /** Every file on disk that the build depends on. */
    default List<Path> inputs() {
        List<Path> inputs = new ArrayList<>(assets());
        for (SourceFile file : files()) {
            if (file.id() instanceof SourceId.OnDisk disk) {
                inputs.add(disk.path());
            }
        }
        return inputs;
    }

    /** The files to write, the Container first unless target files take its place; none if the build failed. */
    List<OutputFile> outputs();

    /** The bytes in ordinary memory when the program starts, in the order they are loaded; none if the build failed. */
    List<Segment> segments();

    /** The address of the entry Label, if the program has one. */
    OptionalInt entry();

    Layout layout();

    Phases phases();

    Symbols symbols();

    CodeMap code();

    Liveness liveness();
}
