package playfield.assembler.result;

import java.util.List;
import java.util.OptionalInt;
import playfield.assembler.finding.Finding;
import playfield.assembler.machine.Target;
import playfield.assembler.source.SourceFile;

/**
 * The outcome of one request. It never changes, any thread may read it, and its views are worked out when first asked
 * for. A failed build has no output files, but its views hold as much as could be made of the source.
 */
public interface Build {
    /** In source order, with those that have no position last. */
    List<Finding> findings();

    /** Whether no finding is an error. */
    boolean succeeded();

    /** Whether it made do without a result that is being worked out in the background. Its bytes are not the last word. */
    boolean isProvisional();

    Target target();

    /** The Project files and Modules that were read, the library's included. */
    List<SourceFile> files();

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
