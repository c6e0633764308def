package playfield.assembler.link;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.merge.Unresolved;
import playfield.assembler.model.Links;
import playfield.assembler.model.Term;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Linkage;
import playfield.assembler.syntax.SectionSyntax;

/** Gives each Slot its Implementation in each Phase. */
public final class Slots {
    /** A Frame counts its Cells in one byte. */
    private static final int MAX_SLOTS = 255;

    private final SymbolTable table;
    private final Findings findings;
    private final Map<Integer, Links.Slot> slots = new TreeMap<>();
    private final Map<List<Integer>, Span> sites = new HashMap<>();

    private Slots(SymbolTable table, Findings findings) {
        this.table = table;
        this.findings = findings;
    }

    /** By the Section of each one's Cell. */
    public static Map<Integer, Links.Slot> link(SymbolTable table, Findings findings) {
        var linker = new Slots(table, findings);
        for (int module = 0; module < table.modules().size(); module++) {
            for (Linkage.Slot slot : table.modules().get(module).linkage().slots()) {
                linker.declare(table.section(module, slot.label().slot()), slot);
            }
        }
        for (int module = 0; module < table.modules().size(); module++) {
            for (Linkage.Implementation implementation :
                    table.modules().get(module).linkage().implementations()) {
                linker.implement(module, implementation);
            }
        }
        return linker.slots;
    }

    private void declare(int cell, Linkage.Slot slot) {
        if (slots.size() == MAX_SLOTS) {
            findings.report(Code.TOO_MANY_SLOTS, slot.span(), "a program has at most " + MAX_SLOTS + " Slots");
        } else if (slot.isVector() && !table.project().target().cpu().hasDispatch()) {
            findings.report(Code.UNSUPPORTED, slot.span(), "a `vector` needs a processor of the 6502 family");
        }
        slots.put(cell, new Links.Slot(cell, slot.isVector(), new TreeMap<>()));
    }

    private void implement(int module, Linkage.Implementation line) {
        Symbol name = table.meaning(module, line.slot());
        Symbol label = table.meaning(module, line.label());
        if (name == null || label == null) {
            new Unresolved(table, findings).name(module, name == null ? line.slot() : line.label());
            return;
        }
        Links.Slot slot = name.kind().isPosition() ? slots.get(table.sectionOf(name)) : null;
        if (slot == null) {
            findings.report(
                    Code.NOT_A_SLOT,
                    line.span(),
                    "`" + name.name() + "` is " + name.kind().noun() + ", and `.implements` fills a `.slot`");
        } else if (label.module() != module
                || (label.kind() != Definition.Kind.LABEL && label.kind() != Definition.Kind.PROC)) {
            findings.report(
                    Code.BAD_IMPLEMENTATION,
                    line.span(),
                    "a Slot is filled by a Proc or a Label of this Module, and `" + label.name() + "` is none");
        } else if (isInPane(label)) {
            findings.report(
                    Code.IMPLEMENTATION_IN_PANE,
                    line.span(),
                    "`" + label.name()
                            + "` needs its Pane shown, and a Slot shows none; fill it with a Proc that uses `.with`");
        } else {
            for (int phase : table.project().modules().get(module).phases().toArray()) {
                Span earlier = sites.putIfAbsent(List.of(slot.cell(), phase), line.span());
                slot.implementations().putIfAbsent(phase, Term.Address.of(table, label));
                if (earlier != null) {
                    findings.report(
                                    Code.TWO_IMPLEMENTATIONS,
                                    line.span(),
                                    "`" + name.name() + "` is filled twice in the Phase `"
                                            + table.project()
                                                    .phasing()
                                                    .get(phase)
                                                    .name() + "`")
                            .note("the other is here", earlier);
                }
            }
        }
    }

    private boolean isInPane(Symbol label) {
        SectionSyntax.Attributes attributes = table.modules()
                .get(label.module())
                .sections()
                .get(label.definition().slot())
                .attributes();
        return attributes.under() != null
                || attributes.regions().stream()
                        .anyMatch(name -> table.project().target().banking().pane(name.text()) >= 0);
    }
}
