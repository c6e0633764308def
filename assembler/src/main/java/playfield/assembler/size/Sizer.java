package playfield.assembler.size;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Cancellation;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Evaluator;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.source.Notation;
import playfield.assembler.syntax.SectionSyntax;

/** The Size pass. */
public final class Sizer {

    private static final int MAX_ROUNDS = 64;

    private final Program program;
    private final Findings findings;
    final Evaluator evaluator;
    private final int[] sizes;
    private final int[] offsets;
    private final @Nullable Opcode[] opcodes;
    private final boolean[] shortJumps;
    private final BitSet lengthened = new BitSet();

    /** The reservations whose sizes depend on other sizes. */
    private final IntList dependent = new IntList();

    private Sizer(Program program, Findings findings) {
        this.program = program;
        this.findings = findings;
        sizes = new int[program.pointCount()];
        offsets = new int[program.pointCount()];
        opcodes = new Opcode[program.pointCount()];
        shortJumps = new boolean[program.pointCount()];
        evaluator = new Evaluator(program, offsets, Evaluator.Positions.NONE);
    }

    public static Sizes size(Program program, Findings findings, Cancellation cancellation) {
        return size(program, Map.of(), findings, cancellation);
    }

    /** Sizes a program in which the instructions at some points are rewritten. */
    public static Sizes size(
            Program program, Map<Integer, Rewrite> rewrites, Findings findings, Cancellation cancellation) {
        var sizer = new Sizer(program, findings);
        var forms = new Forms(program, findings);
        for (Section section : program.sections()) {
            sizer.giveFirstSizes(section, forms);
        }
        for (Map.Entry<Integer, Rewrite> rewrite : rewrites.entrySet()) {
            sizer.sizes[rewrite.getKey()] = rewrite.getValue().bytes().size();
        }
        var relaxation = new Relaxation(program, sizer);
        for (Section section : program.sections()) {
            if (program.chains().head(section.index()) == section.index()) {
                relaxation.settle(section.index());
            }
        }
        if (!sizer.dependent.isEmpty()) {
            sizer.settleDependent(relaxation, cancellation);
        }
        var result = new Sizes(program, sizer.offsets, sizer.opcodes, sizer.lengthened, rewrites);
        checkDeclarations(program, result, findings);
        return result;
    }

    private void giveFirstSizes(Section section, Forms forms) {
        for (int point = section.first(); point < section.end(); point++) {
            sizes[point] = firstSize(point, forms);
        }
    }

    private int firstSize(int point, Forms forms) {
        Chunk chunk = program.chunk(point);
        return switch (chunk.kind()) {
            case INSTRUCTION -> {
                Mnemonic mnemonic = requireNonNull(chunk.mnemonic());
                Opcode opcode = forms.choose(chunk, mnemonic);
                opcodes[point] = opcode;
                if (opcode != null && mnemonic.shortForm() != null && Forms.reaches(program, chunk)) {
                    shortJumps[point] = true;
                }
                yield opcode == null ? 0 : opcode.size();
            }
            case DISPATCH -> program.cpu().dispatch(chunk.terms().size()).size();
            case WORDS -> 2 * chunk.terms().size();
            case BYTES -> {
                int size = 0;
                for (int i = 0; i < chunk.terms().size(); i++) {
                    size = Sizes.sum(
                            size,
                            chunk.terms().get(i) instanceof Term.Text text
                                    ? text.bytes().size()
                                    : 1);
                }
                yield size;
            }
            case RESERVATION -> reservation(point, chunk);
            case END -> 0;
        };
    }

    private int reservation(int point, Chunk chunk) {
        if (chunk.operand() instanceof Term.Value value) {
            return checkedCount(chunk, value.number());
        }
        if (chunk.operand().type() != Term.Type.BROKEN) {
            dependent.add(point);
        }
        return 0;
    }

    private int checkedCount(Chunk reservation, long count) {
        if (count < 0 || count > Target.MEMORY_SIZE) {
            reservation.report(
                    findings,
                    Code.BAD_RESERVATION,
                    "a reservation has 0 to " + Target.MEMORY_SIZE + " bytes, and this asks for " + count);
            return 0;
        }
        return (int) count;
    }

    /** Works the dependent reservations out from two different guesses. One that depends on itself comes to two answers. */
    private void settleDependent(Relaxation relaxation, Cancellation cancellation) {
        long[] fromOne = iterate(1, cancellation);
        long[] counts = iterate(0, cancellation);
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] != fromOne[i] || counts[i] == Evaluator.UNKNOWN) {
                program.chunk(dependent.get(i))
                        .report(
                                findings,
                                Code.SIZE_CYCLE,
                                "this size cannot be worked out: it depends on itself or on an address, or divides by zero");
                return;
            }
        }
        boolean grew = true;
        while (grew) {
            int before = lengthened.cardinality();
            for (int i = 0, last = -1; i < counts.length; i++) {
                int head = program.chains().head(program.chunk(dependent.get(i)).section());
                if (head != last) {
                    relaxation.settle(head);
                }
                last = head;
            }
            grew = lengthened.cardinality() > before;
            counts = grew ? iterate(0, cancellation) : counts;
        }
        for (int i = 0; i < counts.length; i++) {
            checkedCount(program.chunk(dependent.get(i)), counts[i]);
        }
    }

    /** The dependent reservations' sizes once they stop changing; unknown for those that do not. */
    private long[] iterate(int guess, Cancellation cancellation) {

        long[] counts = new long[dependent.size()];
        Arrays.fill(counts, guess);
        for (int i = 0; i < counts.length; i++) {
            sizes[dependent.get(i)] = guess;
        }
        for (int round = 0, changes = 1; changes > 0 && round <= MAX_ROUNDS; round++) {
            cancellation.check();
            changes = 0;
            for (int i = 0; i < counts.length; ) {
                Section section =
                        program.section(program.chunk(dependent.get(i)).section());
                if (round == 0) {
                    layOut(section, new IntList());
                }
                // Offsets are brought up to date on the way, so a size may use any that lies above it.
                for (int point = section.first(); point < section.end(); point++) {
                    if (i < counts.length && dependent.get(i) == point) {
                        long count = evaluator.value(program.chunk(point).operand());
                        boolean changed = count != counts[i];
                        changes += changed || round == 0 ? 1 : 0;
                        counts[i++] = changed && round == MAX_ROUNDS ? Evaluator.UNKNOWN : count;
                        sizes[point] = (int) Math.max(0, Math.min(count, Sizes.HUGE));
                    }
                    offsets[point + 1] = Sizes.sum(offsets[point], sizes[point]);
                }
            }
        }
        return counts;
    }

    private static void checkDeclarations(Program program, Sizes sizes, Findings findings) {
        for (Section section : program.sections()) {
            List<SectionSyntax.DeclaredSize> all = section.syntax().declared();
            for (int i = 0; i < all.size(); i++) {
                SectionSyntax.DeclaredSize declared = all.get(i);
                if (declared.bytes() != sizes.size(section)) {
                    findings.report(
                            declared.byPlace() ? Code.PLACE_SIZE_DIFFERS : Code.TYPE_SIZE_DIFFERS,
                            declared.span(),
                            "this declares " + Notation.count(declared.bytes(), "byte") + " in memory, and `"
                                    + section.name() + "` has " + sizes.size(section));
                }
            }
        }
    }

    /** Gives a Section's points their offsets, lists its jumps that are still short, and gives its size. */
    int layOut(Section section, IntList jumps) {
        for (int point = section.first(); point < section.end(); point++) {
            offsets[point + 1] = Sizes.sum(offsets[point], sizes[point]);
            if (shortJumps[point]) {
                jumps.add(point);
            }
        }
        return offsets[section.end()];
    }

    /** Marks a jump as long, and says whether it was short until now. */
    boolean markLong(int point) {
        boolean wasShort = shortJumps[point];
        shortJumps[point] = false;
        lengthened.set(point);
        return wasShort;
    }

    /** Gives a jump its long size, and says by how much it grew. */
    int lengthen(int point) {
        int before = sizes[point];
        sizes[point] =
                program.cpu().longJumpSize(requireNonNull(program.chunk(point).mnemonic()));
        return sizes[point] - before;
    }

    int offset(int point) {
        return offsets[point];
    }
}
