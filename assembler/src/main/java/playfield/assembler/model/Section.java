package playfield.assembler.model;

import java.util.List;
import playfield.assembler.machine.Region;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.SectionSyntax;

/**
 * A Section, a Proc or a Temporary with its statements expanded.
 *
 * @param kind like the attributes, the syntax's; every pass asks for them, and the syntax lies far off in memory
 * @param first its first point
 * @param end the point of its {@link Chunk.Kind#END}
 * @param unchosen the Sections that only the answer not taken of a {@code ?:} names, which it still keeps
 */
public record Section(
        int index,
        int module,
        SectionSyntax syntax,
        SectionInfo.Kind kind,
        SectionSyntax.Attributes attributes,
        int first,
        int end,
        Placement placement,
        boolean hasCode,
        boolean hasBytes,
        List<Integer> unchosen) {
    /**
     * What its attributes ask of its address.
     *
     * @param at its pin, or -1
     * @param within 0 if it may cross any boundary
     * @param regions the Regions that it must lie in one of; none if any memory will do
     * @param pane the Pane that it lies in, or -1
     * @param under the Pane that it runs with, from outside its Window; or -1
     */
    public record Placement(int at, int align, int within, List<Region> regions, int pane, int under) {
        public static final Placement ANYWHERE = new Placement(-1, 1, 0, List.of(), -1, -1);
    }

    public Section placed(Placement other) {
        return new Section(index, module, syntax, kind, attributes, first, end, other, hasCode, hasBytes, unchosen);
    }

    /** The Section that holds room for its bytes: itself, unless it is {@code stored in} a Region. */
    public int store() {
        return attributes.storage() == SectionSyntax.Storage.ELSEWHERE ? index + 1 : index;
    }

    /** Whether it is the room for the stored bytes of the Section before it. */
    public boolean isCopy() {
        return attributes.storage() == SectionSyntax.Storage.COPY;
    }

    public String name() {
        return syntax.name();
    }

    public Span span() {
        return syntax.span();
    }

    public boolean isProc() {
        return kind == SectionInfo.Kind.PROC;
    }

    public boolean isTemporary() {
        return kind == SectionInfo.Kind.TEMPORARY;
    }

    public boolean isZeroPage() {
        return attributes.zeroPage();
    }

    public boolean isPinned() {
        return placement.at() >= 0;
    }
}
