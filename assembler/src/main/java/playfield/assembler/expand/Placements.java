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
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Pane;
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
                && attributes.regions().isEmpty()
                && attributes.under() == null) {
            return Section.Placement.ANYWHERE;
        }
        List<Region> regions = new ArrayList<>();
        int pane = -1;
        for (Span name : attributes.regions()) {
            if (banking().pane(name.text()) >= 0) {
                pane = pane(name, attributes, findings);
            } else if (table.project().burning().deviceAmong(List.of(name)) == null) {
                addRegion(name, regions, findings);
            }
        }
        return new Section.Placement(
                value(attributes.at(), frame, Code.BAD_PIN, "`at`", 0, -1),
                value(attributes.align(), frame, Code.BAD_ALIGN, "`align`", 1, 1),
                value(attributes.within(), frame, Code.BAD_WITHIN, "`within`", 1, 0),
                List.copyOf(regions),
                pane,
                under(attributes, findings));
    }

    private Banking banking() {
        return table.project().target().banking();
    }

    private int pane(Span name, SectionSyntax.Attributes attributes, Findings findings) {
        if (attributes.zeroPage()) {
            findings.report(
                    Code.ZERO_PAGE_IN_PANE, name, "a Pane lies in its Window, so it holds no `zeropage` Section");
        } else if (attributes.regions().size() > 1 || attributes.storage() != SectionSyntax.Storage.IN_PLACE) {
            findings.report(Code.PANE_AND_MORE, name, "a Section in a Pane takes no second `in`, and no `stored in`");
        } else {
            return banking().pane(name.text());
        }
        return -1;
    }

    private int under(SectionSyntax.Attributes attributes, Findings findings) {
        Span name = attributes.under();
        if (name == null) {
            return -1;
        }
        int pane = banking().pane(name.text());
        if (pane < 0
                || banking().panes().get(pane).isFamily()
                || attributes.regions().stream().anyMatch(other -> banking().pane(other.text()) >= 0)) {
            findings.report(
                    Code.BAD_UNDER, name, "`under` names a Pane that is no family, for a Proc that lies in none");
            return -1;
        }
        return pane;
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
        List<String> known =
                new ArrayList<>(banking().panes().stream().map(Pane::name).toList());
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
        Spelling.report(
                findings, Code.UNKNOWN_REGION, name, "the Target has no Region or Pane `" + name.text() + "`", known);
    }
}
