package playfield.assembler.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import playfield.assembler.Sources;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.report.MapText;
import playfield.assembler.result.Build;

/** The solver against a verifier and a brute force of the test's own, which know only the rules. */
class SolverTest {
    /** A multiple of every alignment that is tried. */
    private static final int ORIGIN = 0x3000;

    /** A Section as a user would describe it; {@code phases} has a bit for each. */
    private record Wish(int size, int at, int align, int within, int phases, BitSet memory) {
        boolean allows(int start) {
            return at >= 0
                    ? start == at
                    : start % align == 0
                            && memory.nextClearBit(start) >= start + size
                            && (within == 0 || start / within == (start + size - 1) / within);
        }

        boolean meets(int start, Wish other, int otherStart) {
            return (phases & other.phases) != 0 && start < otherStart + other.size && otherStart < start + size;
        }

        Wish cut(int bytes) {
            return new Wish(size - bytes, at, align, within, phases, memory);
        }
    }

    private static List<Item> items(List<Wish> wishes) {
        List<Item> items = new ArrayList<>();
        for (Wish wish : wishes) {
            var clashes = new BitSet();
            for (int other = 0; other < wishes.size(); other++) {
                clashes.set(other, other != items.size() && (wish.phases & wishes.get(other).phases) != 0);
            }
            List<Item.Part> parts = wish.within == 0 ? List.of() : List.of(new Item.Part(0, wish.size, wish.within));
            items.add(new Item(wish.size, wish.at, wish.align, parts, Pool.of(wish.memory), clashes));
        }
        return items;
    }

    private static Answer solve(List<Wish> wishes) {
        return new Solver(items(wishes)).solve(Solver.BUDGET, () -> false);
    }

    private static boolean isRight(List<Wish> wishes, List<Integer> starts, int index) {
        Wish wish = wishes.get(index);
        return wish.allows(starts.get(index))
                && IntStream.range(0, index)
                        .noneMatch(i -> wish.meets(starts.get(index), wishes.get(i), starts.get(i)));
    }

    private static void verify(List<Wish> wishes, List<Integer> starts) {
        assertThat(IntStream.range(0, wishes.size())).allMatch(index -> isRight(wishes, starts, index));
    }

    private static boolean fitsSomehow(List<Wish> wishes, List<Integer> starts) {
        int index = starts.size();
        for (int start = 0; index < wishes.size() && start < 20; start++) {
            List<Integer> more =
                    Stream.concat(starts.stream(), Stream.of(start)).toList();
            if (isRight(wishes, more, index) && fitsSomehow(wishes, more)) {
                return true;
            }
        }
        return index == wishes.size();
    }

    private static BitSet memory(int... bounds) {
        var memory = new BitSet();
        for (int i = 0; i < bounds.length; i += 2) {
            memory.set(bounds[i], bounds[i + 1]);
        }
        return memory;
    }

    private static List<Wish> small(Random random, boolean pinned) {
        int hole = 4 + random.nextInt(8);
        BitSet all = memory(random.nextInt(3), hole, hole + 1, 18);
        List<Wish> wishes = new ArrayList<>();
        for (int left = 3 + random.nextInt(4); left > 0; left--) {
            wishes.add(new Wish(
                    1 + random.nextInt(5),
                    pinned && wishes.isEmpty() ? random.nextInt(14) : -1,
                    random.nextInt(4) == 0 ? 2 + random.nextInt(3) : 1,
                    random.nextInt(5) == 0 ? 8 : 0,
                    random.nextBoolean() ? 7 : 1 + random.nextInt(7),
                    random.nextInt(6) == 0 ? memory(hole + 1, 18) : all));
        }
        return wishes;
    }

    @Property(tries = 300, seed = "1")
    void theAnswerIsTheBruteForcesAndSoIsTheExplanation(@ForAll Random random) {
        List<Wish> wishes = small(random, true);
        Answer answer = solve(wishes);
        assertThat(solve(wishes)).isEqualTo(answer);
        if (answer instanceof Answer.Layout layout) {
            verify(wishes, layout.starts());
            return;
        }
        var conflict = (Answer.Conflict) answer;
        List<Wish> core = new ArrayList<>(List.of(wishes.get(0)));
        conflict.items().forEach(index -> core.add(wishes.get(index)));
        assertThat(fitsSomehow(core, List.of())).isFalse();
        for (int i = 1; i < core.size(); i++) {
            List<Wish> changed = new ArrayList<>(core);
            if (conflict.bytes() > 0 && core.get(i).size >= conflict.bytes()) {
                changed.set(i, core.get(i).cut(conflict.bytes() - 1));
                assertThat(fitsSomehow(changed, List.of())).isFalse();
            }
            if (conflict.items().get(i - 1) == conflict.toCut()) {
                changed.set(i, core.get(i).cut(conflict.bytes()));
                assertThat(fitsSomehow(changed, List.of())).isTrue();
            }
            changed.remove(i);
            assertThat(fitsSomehow(changed, List.of())).isTrue();
        }
    }

    @Property(tries = 1000, seed = "2")
    void theSearchAloneMissesNoLayout(@ForAll Random random) {
        List<Wish> wishes = small(random, false);
        List<Item> items = items(wishes);
        if (items.stream().allMatch(item -> item.lowestFrom(0) >= 0)) {
            var starts = BottomUp.layout(items, Clique.among(items), new Budget(Solver.BUDGET, () -> false));
            assertThat(starts.isPresent()).isEqualTo(fitsSomehow(wishes, List.of()));
            starts.ifPresent(found -> verify(wishes, found));
        }
    }

    /** The same through source: a Module for each Section, in the Phases that it asks for. */
    @Property(tries = 150, seed = "4")
    void aProgramBuildsExactlyWhenItHasALayout(@ForAll Random random) {
        List<Wish> wishes = small(random, true);
        Build build = program(wishes).build();
        assertThat(build.succeeded())
                .as(FindingRenderer.render(build.findings()))
                .isEqualTo(fitsSomehow(wishes, List.of()));
        if (build.succeeded()) {
            Map<String, Integer> starts = new TreeMap<>();
            Pattern.compile("\\$(\\w{4})-\\S+ +m(\\d)\\.")
                    .matcher(MapText.of(build))
                    .results()
                    .forEach(row -> starts.put(row.group(2), Integer.parseInt(row.group(1), 16) - ORIGIN));
            verify(wishes, List.copyOf(starts.values()));
        }
    }

    private static Sources program(List<Wish> wishes) {
        Map<String, String> files = new HashMap<>();
        var project =
                new StringBuilder("entry p0 phase p0 { then p1, p2 } modules { \"main.asm\" } resident { main }\n");
        files.put("main.asm", ".proc entry, absolute at $5000\n rts\n.endp\n");
        for (int i = 0; i < wishes.size(); i++) {
            Wish wish = wishes.get(i);
            var line = new StringBuilder(".section absolute");
            line.append(wish.at >= 0 ? " at " + (ORIGIN + wish.at) : " align " + wish.align);
            line.append(wish.at < 0 && wish.within > 0 ? " within " + wish.within : "");
            for (Range range : Pool.of(wish.memory).ranges()) {
                String region = "r" + i + "_" + range.first();
                project.append("target { region %s %d .. %d ram }%n"
                        .formatted(region, ORIGIN + range.first(), ORIGIN + range.last()));
                line.append(wish.at < 0 ? ", in " + region : "");
            }
            files.put("m" + i + ".asm", line + ", root\ns .res " + wish.size + "\n.ends\n");
            project.append("modules { \"m" + i + ".asm\" }\n");
            for (int phase = 0; phase < 3; phase++) {
                project.append(
                        "phase p" + phase + " { " + ((wish.phases >> phase & 1) == 0 ? "" : "needs m" + i) + " }");
            }
        }
        files.put("main.ngp", project.toString());
        return new Sources(files);
    }

    /** Cuts two ranges into resident Sections and those of each Phase, leaving under 2% free, and shuffles them. */
    @Property(tries = 5, seed = "3")
    void aLargeTightProgramIsPlaced(@ForAll Random random) {
        BitSet memory = memory(0x2000, 0x4000, 0x8000, 0xC000);
        List<Wish> wishes = new ArrayList<>();
        for (int[] area :
                new int[][] {{0x2000, 0x4000, 15}, {0x8000, 0xBE80, 1}, {0x8000, 0xBE80, 2}, {0x8000, 0xBE80, 12}}) {
            for (int at = area[0]; at < area[1]; ) {
                int size = Math.min(area[1] - at, random.nextInt(8) == 0 ? 256 - at % 256 : 1 + random.nextInt(300));
                int within = at / 256 == (at + size - 1) / 256 && random.nextInt(4) == 0 ? 256 : 0;
                wishes.add(new Wish(size, -1, at % 256 == 0 ? 256 : 1, within, area[2], memory));
                at += size;
            }
        }
        Collections.shuffle(wishes, random);
        verify(wishes, ((Answer.Layout) solve(wishes)).starts());
    }

    @Test
    void aHardQuestionEndsWithItsBudgetOrWhenCancelled() {
        BitSet odd = memory(0, 421, 500, 919);
        var solver = new Solver(items(IntStream.rangeClosed(1, 20)
                .mapToObj(i -> new Wish(4 * i, -1, 1, 0, 1, odd))
                .toList()));
        assertThat(solver.solve(100_000, () -> false)).isEqualTo(new Answer.Undecided());
        var asked = new AtomicInteger();
        assertThatThrownBy(() -> solver.solve(Long.MAX_VALUE, () -> asked.incrementAndGet() > 100))
                .isInstanceOf(CancellationException.class);
    }
}
