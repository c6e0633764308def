package playfield.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Disassembler;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.report.LabelText;
import playfield.assembler.report.ListingText;
import playfield.assembler.report.MapText;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;

class PropertiesTest {
    private static final int ORIGIN = 0x2000;
    private static final List<String> CPUS = List.of("6502", "6502x", "65sc02");
    private static final List<String> INSERTIONS = List.of(
            "\n",
            " ",
            ",",
            "(",
            ")",
            "\"",
            "{",
            "}",
            "@",
            "#",
            "...",
            "$FFFFFFFFF",
            "-",
            "<",
            ".",
            "=",
            "0",
            "?",
            "\t");

    /** Gap number n is followed by Jcc number n, which goes to the start of gap {@code targets[n]}. */
    @Property(tries = 300, seed = "1", shrinking = ShrinkingMode.OFF)
    void everyJccIsTheShortestThatWorks(@ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int count) {
        var random = new Random(seed);
        int[] gaps = random.ints(count, 0, 4)
                .map(kind -> kind == 0 ? 110 + random.nextInt(20) : random.nextInt(kind * 20))
                .toArray();
        int[] targets = random.ints(count, 0, count + 1).toArray();
        var source = new StringBuilder(".proc entry\n");
        for (int jump = 0; jump < count; jump++) {
            source.append("@gap" + jump + "\n" + "  nop\n".repeat(gaps[jump]) + "  jne @gap" + targets[jump] + "\n");
        }
        Build build = succeeded(Sources.of(source + "@gap" + count + " rts\n.endp\n"));

        int fewestLong = IntStream.range(0, 1 << count)
                .filter(longOnes -> allReach(gaps, targets, longOnes))
                .boxed()
                .min(Comparator.comparingInt(Integer::bitCount))
                .orElseThrow();
        int[] starts = starts(gaps, fewestLong);
        List<Emitted> jumps = build.code().all().stream()
                .filter(it -> it.mnemonic().equals("jne"))
                .toList();
        for (int jump = 0; jump < count; jump++) {
            List<Instruction> written = jumps.get(jump).instructions();
            assertThat(jumps.get(jump).size()).isEqualTo(size(fewestLong, jump));
            assertThat(written.get(written.size() - 1).operand()).isEqualTo(ORIGIN + starts[targets[jump]]);
        }
    }

    private static boolean allReach(int[] gaps, int[] targets, int longOnes) {
        int[] starts = starts(gaps, longOnes);
        return IntStream.range(0, gaps.length).allMatch(jump -> {
            int distance = starts[targets[jump]] - starts[jump + 1];
            return size(longOnes, jump) == 5 || distance == (byte) distance;
        });
    }

    private static int[] starts(int[] gaps, int longOnes) {
        int[] starts = new int[gaps.length + 1];
        for (int jump = 0; jump < gaps.length; jump++) {
            starts[jump + 1] = starts[jump] + gaps[jump] + size(longOnes, jump);
        }
        return starts;
    }

    private static int size(int longOnes, int jump) {
        return (longOnes >> jump & 1) == 0 ? 2 : 5;
    }

    @Property(tries = 30, seed = "2", shrinking = ShrinkingMode.OFF)
    void disassemblingAndAssemblingAgainGivesTheSameBytes(@ForAll long seed) {
        var random = new Random(seed);
        String name = CPUS.get(random.nextInt(CPUS.size()));
        Sources project =
                Sources.of("").with("main.ngp", "target { cpu \"" + name + "\" }\nmodules { \"main.asm\" }\n");
        Cpu cpu = project.build().target().cpu();
        byte[] bytes = randomCode(cpu, random);

        var source = new StringBuilder(".section\nstart\n");
        for (Instruction instruction : Disassembler.range(cpu, at -> bytes[at - ORIGIN], ORIGIN, bytes.length)) {
            boolean branch =
                    instruction.opcode() != null && instruction.opcode().mode() == Mode.RELATIVE;
            source.append(
                    "  " + instruction.text(branch ? "start + " + (instruction.operand() - ORIGIN) : null) + "\n");
        }
        // A jump through a pointer must say where it may go.
        source.append("  .own\n  .word start\n.ends\n");

        assertThat(succeeded(project.with("main.asm", source.toString()))
                        .outputs()
                        .get(0)
                        .bytes()
                        .toArray())
                .startsWith(bytes);
    }

    /**
     * Random bytes, but for what source cannot say: a branch out, the wide form of a zero-page address, and the second
     * opcode of an undocumented instruction that has several.
     */
    private static byte[] randomCode(Cpu cpu, Random random) {
        byte[] bytes = new byte[1024];
        random.nextBytes(bytes);
        for (int at = 0; at < bytes.length; ) {
            if (at >= bytes.length - 2) {
                bytes[at] = (byte) 0xEA;
            }
            Opcode opcode = cpu.decode(bytes[at] & 0xFF);
            if (opcode != null && cpu.name().equals("6502x")) {
                Mode mode = opcode.mode();
                bytes[at] = (byte) cpu.select(opcode.mnemonic(), mode.shape(), mode.isZeroPage())
                        .code();
            }
            if (opcode != null && opcode.mode() == Mode.RELATIVE) {
                bytes[at + 1] = (byte) (at < bytes.length / 2 ? bytes[at + 1] & 0x7F : bytes[at + 1] | 0x80);
            } else if (opcode != null && opcode.size() == 3) {
                bytes[at + 2] |= 1;
            }
            at += opcode == null ? 1 : opcode.size();
        }
        return bytes;
    }

    @Example
    void mutatedSourceNeverThrows() throws IOException {
        List<Fixture> fixtures = new ArrayList<>(Fixture.in("language"));
        fixtures.addAll(Fixture.in("findings"));
        var random = new Random(3);
        int failed = 0;
        for (int round = 0; round < Integer.getInteger("mutations", 3000); round++) {
            Sources sources = fixtures.get(random.nextInt(fixtures.size())).sources();
            Sources donor = fixtures.get(random.nextInt(fixtures.size())).sources();
            List<String> names = List.copyOf(sources.files().keySet());
            String name = names.get(random.nextInt(names.size()));
            String text = sources.files().get(name);
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                text = mutated(text, donor.files().getOrDefault(name, text), random);
            }
            failed += survives(sources.with(name, text)) ? 0 : 1;
        }
        assertThat(failed).as("builds that the mutations broke").isGreaterThan(1000);
    }

    private static String mutated(String text, String donor, Random random) {
        int at = random.nextInt(text.length() + 1);
        int lineStart = text.lastIndexOf('\n', at - 1) + 1;
        List<String> lines = (donor + "\n").lines().toList();
        return switch (random.nextInt(4)) {
            case 0 -> text.substring(0, at) + text.substring(Math.min(text.length(), at + 1 + random.nextInt(12)));
            case 1 -> text.substring(0, at) + INSERTIONS.get(random.nextInt(INSERTIONS.size())) + text.substring(at);
            case 2 -> text.substring(0, lineStart) + text.substring(Math.max(at, text.indexOf('\n', at)));
            default ->
                text.substring(0, lineStart) + lines.get(random.nextInt(lines.size())) + "\n"
                        + text.substring(lineStart);
        };
    }

    /** Whether the build succeeds. Either way, everything that can be asked of it has an answer. */
    private static boolean survives(Sources sources) {
        try {
            Build build = sources.build();
            Views.checkAgree(build);
            assertThat(FindingRenderer.render(build.findings()).isEmpty())
                    .isEqualTo(build.findings().isEmpty());
            assertThat(MapText.of(build) + ListingText.of(build) + LabelText.of(build))
                    .isNotEmpty();
            assertThat(build.outputs().isEmpty()).isNotEqualTo(build.succeeded());
            return build.succeeded();
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(sources.files().toString(), e);
        }
    }

    private static Build succeeded(Sources sources) {
        Build build = sources.build();
        assertThat(build.succeeded())
                .as(() -> FindingRenderer.render(build.findings()))
                .isTrue();
        return build;
    }
}
