package playfield.assembler.result;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;

/** The parts of a program that take turns in memory, and where they wait. A program has at least one Phase. */
public interface Phases {
    /** By their numbers. */
    List<Info> all();

    /** The Phase that the program starts in. */
    int first();

    /** The address of the byte that holds the number of the running Phase; empty in a program that never leaves the first. */
    OptionalInt currentPhaseAddress();

    /** The Phase that a value of that byte stands for. Until the program is loaded, the byte may hold anything. */
    default int numberedBy(int value) {
        return value >= 0 && value < all().size() ? value : first();
    }

    /** The edges that some {@code .transition} takes, and a cartridge's cold start. */
    List<Edge> edges();

    /** What storage holds, by position. */
    List<Stored> storage();

    /** The state that a Pane of the Target is given, the first for a family; -1 if none was left. */
    int state(int pane);

    /**
     * One Phase.
     *
     * @param span null if the Project declares no Phase
     * @param next the Phases that the Project lets it go on to
     * @param bases for each Window, the state shown while nothing has switched it, or -1
     * @param byAddress its placed Sections that take memory, in the map's order, those in Panes included
     * @param held those of them that it does not need itself
     */
    record Info(
            int index,
            String name,
            @Nullable Span span,
            OptionalInt entry,
            List<Integer> next,
            List<Integer> bases,
            Layout.Usage zeroPage,
            Layout.Usage memory,
            List<SectionInfo> byAddress,
            Set<SectionInfo> held) {}

    /**
     * One way into a Phase.
     *
     * @param from {@link #COLD_START} if it comes from none
     * @param loads the Sections that it reads from storage
     */
    record Edge(int from, int to, List<SectionInfo> loads) {
        public static final int COLD_START = -1;
    }

    /**
     * A Frame or a Payload. It may run on from its unit into the next.
     *
     * @param name a Section's full name, or {@code frame A -> B}
     * @param section empty for a Frame
     * @param format empty for a Frame
     * @param live the Phases in which it is read
     */
    record Stored(
            String name, Optional<SectionInfo> section, String format, int unit, int offset, int size, PhaseSet live) {}
}
