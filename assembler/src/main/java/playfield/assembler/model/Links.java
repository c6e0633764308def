package playfield.assembler.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.compress.Format;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.source.Span;

/**
 * What joins a program's Phases and Banks.
 *
 * @param entries each Phase's entry Label, where it has one
 * @param slots by the Section of each one's Cell
 * @param formats those that the program decodes, by the numbers that Frames use
 * @param transforms by Section, for those that are not simply copied
 * @param runTime the Modules that run during a Transition: the driver, the decoders and those that the assembler adds
 * @param stream the Window that the driver reads storage through, or -1
 * @param driven how many Windows a driver can switch: all or none
 */
public record Links(
        Map<Integer, Term.Address> entries,
        Map<Integer, Slot> slots,
        List<Format> formats,
        Map<Integer, Transform> transforms,
        Set<Integer> runTime,
        int stream,
        int driven,
        Sites sites) {
    /**
     * A Slot.
     *
     * @param implementations by Phase
     */
    public record Slot(int cell, boolean isVector, Map<Integer, Term.Address> implementations) {
        /** Where the address lies in the Cell: after a vector's {@code jmp}. */
        public int addressOffset() {
            return isVector ? 1 : 0;
        }
    }

    public record Transform(Format format, Span span) {}

    /** The statements that change what is in memory, in the order of their points. */
    public record Sites(List<Crossing> crossings, List<Showing> showings, List<Release> releases) {}

    /**
     * A {@code .transition}.
     *
     * @param point its jump
     */
    public record Crossing(int point, int to) {}

    /**
     * A {@code .with}, over the points from {@code first} up to {@code end}.
     *
     * @param pane the Pane that it shows, or -1
     * @param state the named state that it shows, or -1
     * @param after what the code after it shows
     */
    public record Showing(
            int window,
            int pane,
            int state,
            int first,
            int end,
            After after,
            Span span,
            @Nullable MacroUse expansion) {
        public Findings.Draft report(Findings findings, Code code, String message) {
            return MacroUse.explain(findings.report(code, span, message), expansion);
        }
    }

    /** What a Window shows after a {@code .with}. */
    public enum After {
        /** It is left as the {@code .with} set it. */
        SAME,
        /** The base, or the state that the code around it is known to run under. */
        KNOWN,
        /** Whatever it showed before, which has waited on the stack. */
        PULLED
    }

    /**
     * A {@code .release}, which lies just before a point.
     *
     * @param isBypassed whether a label after it lets other paths reach that point
     */
    public record Release(String holder, int point, boolean isBypassed) {}
}
