package playfield.emulator.atari;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import playfield.emulator.machine.Observer;

/** Pictures that stand nearly still, where lines are kept from frame to frame and one missed change would show. */
class StillPictureTest {
    private static final int FRAMES = 24;
    private static final int OBJECTS = 0x3800;
    private static final int PMBASE = 0xD407;
    private static final int HITCLR = 0xD01E;

    @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
    void theShortcutsMissNoChange(@ForAll long seed) {
        Bench plain = scene(seed);
        plain.atari.setShortcuts(Set.of());
        plain.atari.setObserver(new Observer() {});

        assertThat(play(scene(seed), seed)).isEqualTo(play(plain, seed));
    }

    /** The bus keeps its data only where it expects a chip to sample it; under an observer it keeps all. */
    @Property(tries = 40, seed = "2", shrinking = ShrinkingMode.OFF)
    void fetchesThatAreDeniedTheBusFindTheSameOnIt(@ForAll long seed) {
        String[] loops = {"8D 0A D4 A5 01", "FE 00 05", "EE 0A D4 E8", "", "AD 0B D4", "8D 0A D4 EA EA EA 8D 0A D4"};
        String loop = loops[Math.floorMod(seed, loops.length)] + " 4C 00 06";
        Bench quick = scene(seed)
                .poke(Bench.DMACTL, 0x2F)
                .poke(Bench.HSCROL, (int) seed >> 4)
                .start(loop.strip());
        Bench plain = new Bench();
        plain.atari.restore(quick.atari.snapshot());
        plain.atari.setObserver(new Observer() {});

        for (int cycle = 1000; cycle < 20_000; cycle += 457) {
            quick.atari.runUntil(cycle);
            plain.atari.runUntil(cycle);
            assertThat(quick.atari.snapshot()).isEqualTo(plain.atari.snapshot());
        }
    }

    @Test
    void aWriteJustAfterAPlayersFetchDoesNotShowOnThatLine() {
        Bench bench = new Bench().list("70").poke(Bench.DMACTL, 0x3E).poke(PMBASE, OBJECTS >> 8);
        bench.poke(Bench.GRACTL, 3).poke(Bench.HPOSP0, 0x80).poke(0xD40A, 0).frame();

        bench.start("AD 0B D4 C9 08 D0 F9 8D 0A D4 A2 04 CA D0 FD A9 FF 8D 11 3C")
                .frame();
        assertThat(bench.layers(0x11, 0x80, 2)).isEqualTo("..");
        assertThat(bench.frame().layers(0x11, 0x80, 2)).isEqualTo("pp");
    }

    private static Bench scene(long seed) {
        var random = new Random(seed);
        var bench = new Bench();
        for (int address = Bench.SCREEN; address < 0x4000; address++) {
            bench.poke(address, random.nextInt(4) == 0 ? random.nextInt(256) : 0);
        }
        var list = new StringBuilder();
        for (int line = 0; line < 30; line++) {
            list.append("%02X %02X 20 "
                    .formatted(0x42 + random.nextInt(14) + 0x10 * random.nextInt(4), random.nextInt(256)));
        }
        bench.list(list.toString()).poke(PMBASE, OBJECTS >> 8).poke(Bench.GRACTL, random.nextInt(4));
        for (int register = Bench.HPOSP0; register <= Bench.GRAFM; register++) {
            bench.poke(register, random.nextInt(256));
        }
        return bench.poke(Bench.DMACTL, 0x20 + random.nextInt(0x20));
    }

    /** In most frames the CPU makes one write, somewhere on some line. */
    private static List<Object> play(Bench bench, long seed) {
        var random = new Random(~seed);
        var seen = new ArrayList<Object>();
        var pixels = new byte[bench.video.width() * bench.video.height()];
        for (int frame = 0; frame < FRAMES; frame++) {
            int address = target(random);
            int value = random.nextInt(256) | (address == Bench.DMACTL ? 0x20 : 0);
            String wait =
                    "AD 0B D4 C9 %02X D0 F9 A2 %02X CA D0 FD ".formatted(random.nextInt(150), 1 + random.nextInt(40));
            String write = "A9 %02X 8D %02X %02X ".formatted(value, address & 0xFF, address >> 8);
            bench.start(random.nextInt(4) == 0 ? "" : wait + write).frame();
            bench.video.copyFrame(pixels);
            seen.addAll(List.of(Arrays.hashCode(pixels), bench.atari.gtiaState()));
            bench.poke(HITCLR, 0);
        }
        seen.add(bench.atari.snapshot());
        return seen;
    }

    private static int target(Random random) {
        return switch (random.nextInt(8)) {
            case 0 -> Bench.SCREEN + random.nextInt(0x130);
            case 1 -> Bench.FONT + random.nextInt(8);
            case 2 -> OBJECTS + random.nextInt(0x800);
            case 3 -> Bench.LIST + 1 + 3 * random.nextInt(30);
            case 4, 5 -> new int[] {Bench.DMACTL, 0xD401, Bench.HSCROL, Bench.VSCROL, Bench.CHBASE}[random.nextInt(5)];
            default -> 0xD000 + random.nextInt(0x1F);
        };
    }
}
