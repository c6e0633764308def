package playfield.assembler.phase;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;

/** Follows names from Section to Section. */
final class Naming {
    private Naming() {}

    /** Adds to some Sections all that they name or run into, at the points that count, and so on from those. */
    static void close(Program program, BitSet sections, IntPredicate counts) {
        var waiting = new IntList();
        sections.stream().forEach(waiting::add);
        IntConsumer add = section -> {
            if (section >= 0 && !sections.get(section)) {
                sections.set(section);
                waiting.add(section);
            }
        };
        while (!waiting.isEmpty()) {
            Section section = program.section(waiting.pop());
            add.accept(program.chains().next(section.index()));
            for (int point = section.first(); point < section.end(); point++) {
                List<Term.Address> named = program.chunk(point).named();
                for (int i = 0; i < named.size() && counts.test(point); i++) {
                    add.accept(named.get(i).section());
                }
            }
        }
    }
}
