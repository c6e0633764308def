package playfield.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import playfield.assembler.result.Build;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Motion;

/** Runs random programs twice: with their variables as Temporaries, and with each in memory of its own. */
class SharingTest {
    private static final int PROCS = 6;
    private static final int EACH = 3;
    private static final int SUM = 0x0600;

    @Test
    void aProgramComputesTheSameWithItsTemporariesShared() {
        int saved = 0;
        for (int seed = 0; seed < 300; seed++) {
            String code = new Generator(new Random(seed)).program();
            Build shared = Programs.bare(variables("%s .ztemp 2\n") + code);
            Build apart = Programs.bare(variables(".section zeropage\n%s .res 2\n.ends\n") + code);
            assertThat(sum(shared)).as(code).isEqualTo(sum(apart));
            saved += apart.layout().zeroPage().used()
                    - shared.layout().zeroPage().used();
        }
        assertThat(saved).as("bytes that sharing saved").isGreaterThan(600);
    }

    private static String variables(String declaration) {
        var text = new StringBuilder();
        IntStream.range(0, PROCS * EACH).forEach(number -> text.append(declaration.replace("%s", "v" + number)));
        return text.toString();
    }

    private static List<Integer> sum(Build build) {
        Debugger debugger = Programs.debug(build);
        Programs.go(debugger, Motion.RUN);
        return List.of(debugger.machine().peek(SUM), debugger.machine().peek(SUM + 1));
    }

    /** Writes Procs that call and jump only to later ones, and fold all that they read into a two-byte sum. */
    private static final class Generator {
        private final Random random;
        private final StringBuilder out = new StringBuilder();
        private int proc;
        private int labels;

        Generator(Random random) {
            this.random = random;
        }

        String program() {
            for (proc = 0; proc < PROCS; proc++) {
                out.append(".proc ").append(proc == 0 ? "entry" : "p" + proc).append('\n');
                block(3 + random.nextInt(5), 0);
                ending();
            }
            return out.toString();
        }

        private void ending() {
            switch (proc == PROCS - 1 ? 0 : random.nextInt(6)) {
                case 1 -> lines("jmp " + later(), ".endp");
                case 2 -> lines(".endp then p" + (proc + 1));
                case 3 -> {
                    String target = later();

                    lines(".own", "lda #<" + target, "sta $0604", ".own", "lda #>" + target, "sta $0605");
                    read(variable());
                    lines("jmp ($0604)", ".endp");
                }
                default -> lines("rts", ".endp");
            }
        }

        private void block(int statements, int depth) {
            for (int done = 0; done < statements; done++) {
                statement(depth);
            }
        }

        private void statement(int depth) {
            String variable = variable();
            switch (random.nextInt(depth < 2 ? 11 : 8)) {
                case 0, 1, 2 -> {
                    lines("lda $0600", "sta " + variable, "eor #" + random.nextInt(256), "sta " + variable + " + 1");
                    block(depth < 2 ? random.nextInt(3) : 0, depth + 1);
                    read(variable + " + " + random.nextInt(2));
                }
                case 3 -> lines("lda #" + random.nextInt(256), "sta " + variable + " + " + random.nextInt(2));
                case 4 -> read(variable + " + " + random.nextInt(2));
                case 5 -> {
                    lines("lda $0600", "and #1", "tax", "inc " + variable + ",x");
                    read(variable + ",x");
                }
                case 6, 7 -> lines(proc == PROCS - 1 ? "nop" : "jsr " + later());
                case 8 -> choice(depth);
                case 9 -> dispatch(depth);
                default -> loop(depth);
            }
        }

        private void choice(int depth) {
            String skip = label();
            lines("lda $0600", "lsr", "jcc " + skip);
            block(1 + random.nextInt(2), depth + 1);
            mark(skip);
        }

        private void dispatch(int depth) {
            String first = label();
            String second = label();
            lines("lda $0600", "and #1", ".dispatch " + first + ", " + second);
            mark(first);
            block(1, depth + 1);
            mark(second);
        }

        private void loop(int depth) {
            String top = label();
            String counter = Integer.toString(0x0700 + proc * 4 + depth);
            lines("lda #2", "sta " + counter);
            mark(top);
            block(1 + random.nextInt(2), depth + 1);
            lines("dec " + counter, "jne " + top);
        }

        private void read(String operand) {
            lines("lda " + operand, "sec", "adc $0600", "sta $0600", "adc $0601", "sta $0601");
        }

        /** Mostly the Proc's own, and now and then another's, as an argument or a result is. */
        private String variable() {
            return "v" + (random.nextInt(12) == 0 ? random.nextInt(PROCS * EACH) : proc * EACH + random.nextInt(EACH));
        }

        private String later() {
            return "p" + (proc + 1 + random.nextInt(PROCS - proc - 1));
        }

        private String label() {
            return "@l" + labels++;
        }

        private void mark(String label) {
            out.append(label).append('\n');
        }

        private void lines(String... statements) {
            for (String statement : statements) {
                out.append("  ").append(statement).append('\n');
            }
        }
    }
}
