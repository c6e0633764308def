package playfield.assembler.longbranch;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Cancellation;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.size.Sizer;

/** Keeps a small Section within one page where its branches need that, since its author does not choose its address. */
public final class PageFit {
    static final int PAGE = 256;

    private PageFit() {}

    public static Program apply(Program program, Cancellation cancellation) {
        var written = new Written(program, Sizer.size(program, new Findings(), cancellation));
        List<Section> sections = new ArrayList<>();
        for (Section section : program.sections()) {
            int head = program.chains().head(section.index());
            Section.Placement own = section.placement();
            boolean free = !program.section(head).isPinned() && own.within() == 0;
            boolean chained = head != section.index() || program.chains().next(head) >= 0;
            sections.add(
                    free && wantsOnePage(written, section, chained)
                            ? section.placed(new Section.Placement(
                                    own.at(), own.align(), PAGE, own.regions(), own.pane(), own.under()))
                            : section);
        }
        return program.withSections(sections);
    }

    /** A chain is left to lie as it may if it is longer than a page, since no start might suit all its members. */
    private static boolean wantsOnePage(Written written, Section section, boolean chained) {
        Program program = written.program();
        int size = 0;
        int member = chained ? program.chains().head(section.index()) : section.index();
        for (; member >= 0 && size < PAGE; member = program.chains().next(member)) {
            size += largestSize(written, program.section(member));
        }
        // What runs into another Proc may end in a branch to that, which one page would not hold.
        boolean pixie = isRewritten(program, section) && program.chains().next(section.index()) < 0;
        return size < PAGE
                && written.instructions(List.of(section)).stream()
                        .anyMatch(point -> written.isShortBranch(point) || (pixie && written.takesThreeCycles(point)));
    }

    private static int largestSize(Written written, Section section) {
        int size = written.sizes().size(section);
        if (isRewritten(written.program(), section) && size < PAGE) {
            for (int point : written.instructions(List.of(section))) {
                boolean far = written.isLongBranch(point)
                        && written.program().chunk(point).operandSection() != section.index();
                if (written.takesThreeCycles(point)) {
                    size += (far ? Forms.LARGEST_TRAMPOLINE : Forms.SHORT_SIZE)
                            - written.sizes().size(point);
                }
            }
        }
        return size;
    }

    private static boolean isRewritten(Program program, Section section) {
        return program.project().pixie() != null && !section.attributes().exempt();
    }
}
