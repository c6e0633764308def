package playfield.assembler.expand;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playfield.assembler.bind.Binder;
import playfield.assembler.finding.Findings;
import playfield.assembler.link.Decoders;
import playfield.assembler.link.Driver;
import playfield.assembler.link.Entries;
import playfield.assembler.link.Slots;
import playfield.assembler.machine.Container;
import playfield.assembler.machine.Target;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Links;
import playfield.assembler.model.Term;
import playfield.assembler.project.RunTime;

/** The parts of Expand that join Phases and Banks. */
final class Linking {
    final Roles roles;
    final Switches switches;
    final Crossings crossings;
    private final SymbolTable table;
    private final ChunkWriter output;
    private final Driver driver;
    private final Decoders decoders;
    private final Map<Integer, Term.Address> entries;
    private final Map<Integer, Links.Slot> slots;

    Linking(SymbolTable table, Binder binder, ChunkWriter output, BitSet interrupting, Findings findings) {
        this.table = table;
        this.output = output;
        // Prune reports a missing entry, so that it hides no finding of this pass.
        entries = Entries.find(table, new Findings());
        slots = Slots.link(table, findings);
        driver = new Driver(table, findings);
        decoders = new Decoders(table, findings);
        roles = new Roles(table, binder, output, driver, decoders, findings);
        switches = new Switches(table.project(), binder, output, roles, interrupting, findings);
        crossings = new Crossings(table, output, entries, slots, driver.driven(), findings);
        binder.tell(facts());
    }

    /** What the Modules that the assembler adds know of the program. */
    private Map<String, Term> facts() {
        Target target = table.project().target();
        int first = table.project().phasing().first();
        Term entry = entries.get(first);
        return Map.of(
                "nga.windows", new Term.Value(target.banking().windows().size()),
                "nga.driven", new Term.Value(driver.driven()),
                "nga.formats", new Term.Value(decoders.formats().size()),
                "nga.first", new Term.Value(first),
                "nga.entry", entry != null ? entry : Term.Broken.TERM,
                "nga.cartridge", new Term.Value(target.container() == Container.CAR ? 1 : 0),
                "nga.coldStart", new Term.Value(RunTime.hasColdStart(target) ? 1 : 0),
                "nga.edges", new Term.Value(table.project().phasing().hasEdges() ? 1 : 0));
    }

    Links finish() {
        Set<Integer> runTime = new HashSet<>(decoders.modules());
        runTime.add(driver.module());
        for (int module = 0; module < table.modules().size(); module++) {
            if (table.project().modules().get(module).isAdded()) {
                runTime.add(module);
            }
        }
        var sites = new Links.Sites(
                List.copyOf(crossings.written), List.copyOf(switches.written), List.copyOf(output.releases));
        return new Links(
                entries,
                slots,
                decoders.formats(),
                decoders.transforms(),
                runTime,
                driver.stream(),
                driver.driven(),
                sites);
    }
}
