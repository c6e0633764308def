package playfield.assembler.expand;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import playfield.assembler.bind.Binder;
import playfield.assembler.bind.Constants;
import playfield.assembler.bind.Frame;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Cancellation;
import playfield.assembler.model.Chains;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.SectionSyntax;

/** The Expand pass. */
public final class Expander {
    private Expander() {}

    /**
     * A {@code .with} is other code where an interrupt may run it, which shows only once all is expanded. A program
     * that has such a one is expanded twice.
     *
     * @param interrupting gives the Sections that have one
     */
    public static Program expand(
            SymbolTable table, Function<Program, BitSet> interrupting, Findings findings, Cancellation cancellation) {
        var found = new Findings();
        Program program = once(table, new BitSet(), found, cancellation);
        BitSet sections = interrupting.apply(program);
        if (!sections.isEmpty()) {
            return once(table, sections, findings, cancellation);
        }
        findings.addAll(found);
        return program;
    }

    private static Program once(SymbolTable table, BitSet interrupting, Findings findings, Cancellation cancellation) {
        Binder binder = Constants.evaluate(table, findings);
        var output = new ChunkWriter(table, binder, findings);
        var linking = new Linking(table, binder, output, interrupting, findings);
        var runner = new BodyRunner(table, binder, output, linking, findings, cancellation);
        var placements = new Placements(table, binder);
        List<Section> sections = new ArrayList<>(table.sectionCount());
        List<Program.Assertion> assertions = new ArrayList<>();
        List<Program.CycleBound> cycleBounds = new ArrayList<>();
        for (int module = 0; module < table.modules().size(); module++) {
            ModuleSyntax syntax = table.modules().get(module);
            var frame = new Frame(module, syntax.file());

            for (SectionSyntax section : syntax.sections()) {
                Section.Placement placement = placements.of(section.attributes(), frame, findings);
                output.open(sections.size(), section);
                linking.switches.enterSection(module, placement);
                runner.run(section.body(), frame);
                sections.add(output.close(module, placement));
            }
            for (ModuleSyntax.Assertion assertion : syntax.assertions()) {
                Term condition = binder.bind(assertion.condition(), frame);
                if (condition.type() == Term.Type.ADDRESS || condition.type() == Term.Type.STRING) {
                    condition = binder.fail(
                            Code.NUMBER_REQUIRED,
                            assertion.condition(),
                            frame,
                            "`.assert` takes a condition, such as `table == $2000`");
                }
                int section = assertion.section() < 0 ? -1 : table.section(module, assertion.section());
                assertions.add(new Program.Assertion(assertion.span(), condition, section));
            }
            for (ModuleSyntax.CycleBound bound : syntax.cycleBounds()) {
                Term from = binder.bind(bound.from(), frame);
                Term to = binder.bind(bound.to(), frame);
                binder.declared(bound.most(), frame, Code.CYCLES_UNBOUNDED, "the bound of `.cycles`")
                        .ifPresent(most -> cycleBounds.add(new Program.CycleBound(bound.span(), from, to, most)));
            }
        }
        Chains chains = ChainLinker.link(table, sections, findings);
        return new Program(
                table,
                sections,
                output.chunks.toArray(),
                output.mentions,
                output.landmarks,
                output.labelPoints.toArray(),
                binder.values(),
                chains,
                output.claims,
                assertions,
                cycleBounds,
                linking.finish());
    }
}
