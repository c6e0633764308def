package playfield.assembler.expand;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import playfield.assembler.bind.Binder;
import playfield.assembler.bind.Frame;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.machine.Region;
import playfield.assembler.machine.Target;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Section;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.SectionSyntax;

/** Works out what a Section's attributes ask for. */
final class Placements {
    private final SymbolTable table;
    private final Binder binder;

    Placements(SymbolTable table, Binder binder) {
        this.table = table;
        this.binder = binder;
    }

    Section.Placement of(SectionSyntax.Attributes attributes, Frame frame, Findings findings) {
        if (attributes.type() != null) {
            Symbol type = binder.symbol(attributes.type(), frame);
            if (type != null && type.kind() != Definition.Kind.PROC) {
                binder.fail(
                        Code.TYPE_IS_NO_PROC,
                        attributes.type(),
                        frame,
                        "`as` names a Proc, and `" + type.name() + "` is "
                                + type.kind().noun());
            }
        }
        if (attributes.at() == null
                && attributes.align() == null
                && attributes.within() == null
                && attributes.regions().isEmpty()) {
            return Section.Placement.ANYWHERE;
        }
        List<Region> regions = new ArrayList<>();
        for (Span name : attributes.regions()) {
            if (table.project().burning().deviceAmong(List.of(name)) == null) {
                addRegion(name, regions, findings);
            }
        }
        return new Section.Placement(
                value(attributes.at(), frame, Code.BAD_PIN, "`at`", 0, -1),
                value(attributes.align(), frame, Code.BAD_ALIGN, "`align`", 1, 1),
                value(attributes.within(), frame, Code.BAD_WITHIN, "`within`", 1, 0),
                List.copyOf(regions),
                -1,
                -1);
    }

    /** One of the 65,536 values from {@code least} up, or {@code absent}. */
    private int value(@Nullable Expr expression, Frame frame, Code code, String word, int least, int absent) {
        if (expression == null) {
            return absent;
        }
        OptionalLong value = binder.declared(expression, frame, code, word);
        int most = least + Target.MEMORY_SIZE - 1;
        if (value.isPresent() && (value.getAsLong() < least || value.getAsLong() > most)) {
            binder.fail(
                    code,
                    expression,
                    frame,
                    word + " takes " + least + " to " + Notation.address(most) + ", and this is " + value.getAsLong());
            return absent;
        }
        return (int) value.orElse(absent);
    }

    private void addRegion(Span name, List<Region> into, Findings findings) {
        List<String> known = new ArrayList<>();
        for (Region region : table.project().target().regions()) {
            if (!region.name().equals(name.text())) {
                known.add(region.name());
            } else if (region.kind() == Region.Kind.RESERVED || region.kind() == Region.Kind.REGISTER) {
                findings.report(
                        Code.IN_CLOSED_REGION,
                        name,
                        "`" + name.text() + "` is a `" + region.kind().word() + "` Region, where nothing is placed");
                return;
            } else {
                into.add(region);
                return;
            }
        }
        Spelling.report(findings, Code.UNKNOWN_REGION, name, "the Target has no Region `" + name.text() + "`", known);
    }
}
