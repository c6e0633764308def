package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.machine.AtariBanks;
import playfield.assembler.result.Build;
import playfield.assembler.result.Location;
import playfield.assembler.result.OutputFile;
import playfield.assembler.result.Phases;
import playfield.emulator.atari.Rom;

/** Builds programs of several Phases for each Container, and runs them. */
class PhasesTest {
    private static final String TWO_PHASES = """
            modules { "common.asm" "one.asm" "two.asm" }
            resident { common }
            phase one { needs one  then two }
            phase two { needs two  then one }
            entry one
            """;

    /** Keeps a list of what happened, and spins at `halt`. */
    private static final String COMMON = """
            .export note, begin, halt, count
            .section
            count   .res 1
            notes   .res 32
            .ends
            .proc begin
                    lda #0
                    sta count
                    rts
            .endp
            .proc note
                    ldx count
                    sta notes,x
                    inc count
                    rts
            .endp
            .proc halt
                    jmp halt
            .endp
            """;

    private final Path folder;

    PhasesTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private Build build(String project) throws IOException {
        write("main.ngp", project);
        Build build = new Assembler().build(BuildRequest.of(folder));
        assertThat(FindingRenderer.render(build.findings())).isEmpty();
        return build;
    }

    private Example start(String project) throws IOException {
        Build build = build(project);
        OutputFile file = build.outputs().get(0);
        return new Example(
                build, Computer.switchedOn().insert(file.name(), file.bytes().toArray()));
    }

    private static String machine(String file, String container) {
        return "include \"atari/" + file + ".ngp\"\ncontainer " + container + "\n";
    }

    private static String notesAtHalt(Example example) {
        example.computer().runTo(example.address("halt"));
        return example.computer().text(example.address("notes"), example.peek("count"));
    }

    @ParameterizedTest
    @CsvSource({"130xe, xex", "800xl, atr", "xegs128, car \"xegs128\""})
    void everyPhaseFindsItsOwnBytes(String file, String container) throws IOException {
        var random = new Random(1);
        List<Map<String, byte[]>> expected = new ArrayList<>();
        var project = new StringBuilder(
                machine(file, container) + "modules { \"stream/rle.asm\" }\nresident { rle }\nentry p0\n");
        // One edge fills its batches of blocks exactly, and the Payloads run from unit to unit.
        int[] counts = {31, 40, 5, 17};
        for (int phase = 0; phase < counts.length; phase++) {
            String next = "p" + (phase + 1) % counts.length;
            var source = new StringBuilder(".proc entry\n sed\n .transition " + next + "\n.endp\n");
            expected.add(new HashMap<>());
            for (int i = 0; i < counts[phase]; i++) {
                byte[] bytes = new byte[i == 0 ? 256 : i == 1 ? 1 : 17_000 / counts[phase] + random.nextInt(100)];
                for (int at = 0; at < bytes.length; at++) {
                    bytes[at] = at > 0 && random.nextInt(4) > 0 ? bytes[at - 1] : (byte) random.nextInt();
                }
                source.append(".section root\nd" + i + " .res 2\n .hex \""
                        + HexFormat.of().formatHex(bytes) + "\"\n.ends\n");
                expected.get(phase).put("p" + phase + ".d" + i, bytes);
            }
            write("p" + phase + ".asm", source.toString());
            project.append(
                    "modules { \"p%d.asm\" } phase p%d { needs p%d then %s }\n".formatted(phase, phase, phase, next));
        }
        Example example = start(project + "transform zx0 { p2.d3, p3.d16 }\ntransform rle { p2.d4, p3.d15 }\n");
        Phases phases = example.build().phases();
        assertThat(phases.storage().stream().mapToInt(Phases.Stored::size).sum())
                .isGreaterThan(45_000);
        for (int phase : new int[] {0, 1, 2, 3, 0, 1}) {
            int entry = phases.all().get(phase).entry().orElseThrow();
            example.computer().runTo(entry);
            assertThat(example.computer().peek(phases.currentPhaseAddress().orElseThrow()))
                    .isEqualTo(phase);
            assertThat(example.build()
                            .code()
                            .at(new Location(entry, Location.NO_BANK, phase))
                            .orElseThrow()
                            .section()
                            .module())
                    .isEqualTo("p" + phase);
            expected.get(phase)
                    .forEach((name, bytes) -> assertThat(
                                    example.computer().bytes(example.address(name) + 2, bytes.length))
                            .as(name)
                            .isEqualTo(bytes));
            example.computer().runTo(example.address("ngaTransition"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "include \"atari/130xe.ngp\"",
                "include \"atari/800xl.ngp\" container atr",
                "include \"atari/xegs32.ngp\"",
                "target { region $80 .. $FF ram  region $2000 .. $3FFF ram } container xex"
            })
    void residentCodeReachesEachPhaseThroughSlots(String machine) throws IOException {
        write("common.asm", COMMON + """
                .export letter, draw, show, toggle
                .slot letter, pointer, zeropage
                .slot draw, vector
                .proc show
                        ldy #0
                        lda (letter),y
                        jsr note
                        jmp draw
                .endp
                .section
                toggle  .byte 0
                .ends
                """);
        String fills = """
                .implements letter, mine
                .implements draw, drawMine
                .section
                mine    .byte "%s"
                .ends
                .proc drawMine
                        lda #'%s'
                        jmp note
                .endp
                """;
        write("one.asm", fills.formatted("A", "a") + """
                .proc entry
                        lda toggle
                        bne @again
                        inc toggle
                        jsr begin
                        jsr show
                        .transition two
                @again  jsr show
                        jmp halt
                .endp
                """);
        write("two.asm", fills.formatted("B", "b") + ".proc entry\n jsr show\n .transition one\n.endp\n");
        assertThat(notesAtHalt(start(machine + "\n" + TWO_PHASES))).isEqualTo("AaBbAa");
    }

    @ParameterizedTest
    @CsvSource({"130xe, ext", "xegs64, switched"})
    void panesAndFamiliesShowTheirOwnBanks(String file, String window) throws IOException {
        write("common.asm", COMMON);
        write("main.asm", """
                .proc first, in left
                        lda #'L'
                        jsr note
                        jsr across
                        lda #'l'
                        jmp note
                .endp
                .proc across, under left
                        .with right
                        jsr second
                        rts
                .endp
                .proc second, in right
                        lda #'R'
                        jmp note
                .endp
                .section in rows
                letter  .byte "F"
                .ends
                .proc entry
                        jsr begin
                        sed
                        .with left
                        jsr first
                        .with rows + 1
                        lda letter
                        jsr note
                        ldx #rows
                        .with rows, x
                        lda letter
                        jsr note
                        .with right
                        jsr halt
                        rts
                .endp
                """);
        Example example = start("include \"atari/" + file + ".ngp\"\nmodules { \"common.asm\" \"main.asm\" }\npanes in "
                + window + " { left, right, rows[2] }\n");
        assertThat(notesAtHalt(example)).isEqualTo("LRlFF");
        int shared = example.address("first");
        assertThat(example.address("second")).isEqualTo(shared);
        Build build = example.build();
        int right = build.phases().state(1);
        assertThat(AtariBanks.shownAt(
                        build.target().banking(), shared, example.computer().peek(0xD301), right))
                .isEqualTo(right);
        assertThat(build.code()
                        .at(new Location(shared, right, 0))
                        .orElseThrow()
                        .section()
                        .name())
                .isEqualTo("second");
        assertThat(build.code().at(Location.of(shared))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"130xe, ext", "xegs64, switched"})
    void aHandlersWithPutsBackWhatItInterrupted(String file, String window) throws IOException {
        write("common.asm", COMMON + """
                .export tick, wait
                .section in music
                song    .byte "M"
                .ends
                .section
                heard   .res 1
                .ends
                .proc tick
                        ldx #1
                        sec
                        .with music
                        lda song-1,x
                        adc #$FF
                        dex
                        bne @lost
                        sta heard
                @lost   jmp XITVBV
                .endp
                .proc wait
                        lda #0
                        sta heard
                @spin   lda heard
                        beq @spin
                        jmp note
                .endp
                """);
        write("one.asm", """
                .proc inside, in level
                        jsr wait
                        lda #'L'
                        jmp note
                .endp
                .proc entry
                        jsr begin
                        lda #7
                        .root vbd
                        ldx #>tick
                        .root vbd
                        ldy #<tick
                        jsr SETVBV
                        .with level
                        jsr inside
                        .transition two
                .endp
                """);
        // Many frames pass while this is loaded.
        String text = "0123456789".repeat(700);
        write(
                "two.asm",
                ".section root\ntext .byte \"" + text + "\"\n.ends\n.proc entry\n jsr wait\n jmp halt\n.endp\n");
        Example example = start("include \"atari/" + file + ".ngp\"\n" + TWO_PHASES.replace("then one", "")
                + "panes in " + window + " { level, music }\n");
        assertThat(notesAtHalt(example)).isEqualTo("MLM");
        assertThat(example.computer().text(example.address("text"), text.length()))
                .isEqualTo(text);
    }

    @Test
    void aDisketteTurnsBasicOffBeforeItLoadsUnderIt() throws IOException {
        write("main.asm", """
                .section absolute at $A400
                under   .byte "RAM"
                .ends
                .proc entry
                        lda under
                @spin   jmp @spin
                .endp
                """);
        Build build = build(machine("800xl", "atr") + "modules { \"main.asm\" }");
        // A BASIC that lets the disk boot, and whose start-up routine is the `rts` that fills it.
        byte[] basic = new byte[0x2000];
        Arrays.fill(basic, (byte) 0x60);
        System.arraycopy(HexFormat.of().parseHex("00A0000500A0"), 0, basic, 0x1FFA, 6);
        var computer = new Computer(Computer.config(Rom.builtIn(), new Rom(basic)))
                .insert("main.atr", build.outputs().get(0).bytes().toArray());
        int ramTop = 0x6A;
        assertThat(computer.runTo(0x0706).peek(ramTop)).isEqualTo(0xA0);

        computer.runTo(build.entry().orElseThrow());

        assertThat(computer.text(0xA400, 3)).isEqualTo("RAM");
        assertThat(computer.peek(ramTop)).isEqualTo(0xC0);
        assertThat(computer.bytes(0x58, 2)).containsExactly(0x40, 0xBC);
    }

    @Test
    void aPhaseCanRunWithRamUnderTheOs() throws IOException {
        write("common.asm", COMMON + ".export hidden\n.section in below\nhidden .res 1\n.ends\n");
        write("one.asm", """
                .proc entry
                        jsr begin
                        sei
                        sta $D40E
                        lda #'U'
                        .with os = ram
                        sta hidden
                        .transition two
                .endp
                """);
        write("two.asm", ".proc entry\n lda hidden\n jsr note\n jmp halt\n.endp\n");
        assertThat(notesAtHalt(start(machine("130xe", "xex") + TWO_PHASES.replace("then one", "base os = ram")
                        + "panes in os = ram { below }")))
                .isEqualTo("U");
    }

    @Test
    void aHandlerGoesOnRunningInThePhaseThatItIsHeldInto() throws IOException {
        write("common.asm", COMMON);
        write("one.asm", """
                .proc tick
                        lda count
                        bne @done
                        lda $0600
                        beq @done
                        lda letter
                        jsr note
                @done   jmp XITVBV
                .endp
                .section
                letter  .byte "V"
                .ends
                .proc entry
                        jsr begin
                        sta $0600
                        lda #7
                        .root vbd
                        ldx #>tick
                        .root vbd
                        ldy #<tick
                        jsr SETVBV
                        .transition two
                .endp
                """);
        write(
                "two.asm",
                ".section root\nfiller .byte \"" + "x".repeat(300)
                        + "\"\n.ends\n.proc entry\n inc $0600\n@wait lda count\n beq @wait\n jmp halt\n.endp\n");
        assertThat(notesAtHalt(start(machine("130xe", "xex") + TWO_PHASES.replace("then one", ""))))
                .isEqualTo("V");
    }

    @Test
    void codeThatACartridgesFixedPartCannotHoldRunsFromRam() throws IOException {
        write("common.asm", COMMON);
        String source = ".proc entry\n%s" + " nop\n".repeat(6000) + " lda #'%s'\n jsr note\n %s\n.endp\n";
        write("one.asm", source.formatted(" jsr begin\n", "1", ".transition two"));
        write("two.asm", source.formatted("", "2", "jmp halt"));
        Example example = start("include \"atari/xegs32.ngp\"\n" + TWO_PHASES.replace("then one", ""));
        assertThat(example.address("one.entry")).isGreaterThan(0xA000);
        assertThat(example.address("two.entry")).isLessThan(0x8000);
        assertThat(notesAtHalt(example)).isEqualTo("12");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cart8k", "cart16k"})
    void aStandardCartridgeHoldsEveryPhase(String file) throws IOException {
        write("common.asm", COMMON);
        write("one.asm", ".proc entry\n jsr begin\n lda #'1'\n jsr note\n .transition two\n.endp\n");
        write("two.asm", ".proc entry\n lda ngaCurrentPhase\n ora #'0'\n jsr note\n jmp halt\n.endp\n");
        assertThat(notesAtHalt(start("include \"atari/" + file + ".ngp\"\n" + TWO_PHASES.replace("then one", ""))))
                .isEqualTo("11");
    }

    @Test
    void aDriverOfOnesOwnReplacesTheLibrarys() throws IOException {
        write("common.asm", COMMON + """
                .driver stream ext
                .driver open open
                .driver read read
                .driver show ext bank
                .driver showAt ext bankInX
                .driver show os stay
                .driver showAt os nothing
                .section zeropage
                at      .res 2
                .ends
                .section
                values  .byte $FF, $E3, $E7, $EB, $EF
                .ends
                .macro bankInX
                        lda values,x
                        sta PORTB
                .endm
                .macro bank state
                        ldx #state
                        bankInX
                .endm
                .macro stay state
                .endm
                .macro nothing
                .endm
                .macro open
                        stx at
                        tax
                        tya
                        ora #$40
                        sta at+1
                        inx
                        bankInX
                .endm
                .macro read
                        ldy #0
                        lda (at),y
                        inc at
                        bne @done
                        inc at+1
                @done
                .endm
                """);
        write("one.asm", ".proc entry\n jsr begin\n .transition two\n.endp\n");
        write("two.asm", ".proc entry\n lda #'2'\n jsr note\n jmp halt\n.endp\n");
        Example example = start(machine("130xe", "xex") + TWO_PHASES.replace("then one", ""));
        assertThat(example.build().symbols().named("portbRead")).isEmpty();
        assertThat(notesAtHalt(example)).isEqualTo("2");
    }
}
