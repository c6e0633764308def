package playfield.assembler.phase;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Claim;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;

/** Follows names from Section to Section. */
final class Naming {
    private static final BitSet NONE = new BitSet();

    private Naming() {}

    /** Adds to some Sections all that they name, follow by {@code .own} or run into, at the points that count, and so on from those. */
    static void close(Program program, BitSet sections, IntPredicate counts) {
        Map<Integer, BitSet> followed = followed(program);
        Mentions mentions = program.mentions();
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
            followed.getOrDefault(section.index(), NONE).stream().forEach(add);
            for (int mention = mentions.first(section), end = mentions.end(section); mention < end; mention++) {
                if (!sections.get(mentions.section(mention)) && counts.test(mentions.point(mention))) {
                    add.accept(mentions.section(mention));
                }
            }
        }
    }

    /** By follower, the Sections whose addresses other code hands it. */
    private static Map<Integer, BitSet> followed(Program program) {
        Map<Integer, BitSet> followed = new HashMap<>();
        Mentions mentions = program.mentions();
        for (int taking : mentions.takings()) {
            Chunk chunk = program.chunk(mentions.point(taking));
            Claim claim = chunk.claim();
            for (int follower : claim == null ? List.<Integer>of() : claim.followers()) {
                if (follower != chunk.section()) {
                    followed.computeIfAbsent(follower, absent -> new BitSet()).set(mentions.section(taking));
                }
            }
        }
        return followed;
    }
}
