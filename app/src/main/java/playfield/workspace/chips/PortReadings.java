package playfield.workspace.chips;

import static playfield.workspace.chips.Meanings.bits;
import static playfield.workspace.chips.Meanings.join;
import static playfield.workspace.chips.Reading.inner;
import static playfield.workspace.chips.Reading.readOnly;
import static playfield.workspace.chips.Reading.written;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import playfield.emulator.atari.AtariModel;
import playfield.emulator.input.Key;
import playfield.emulator.pia.PiaState;
import playfield.emulator.pokey.PokeyState;

/** POKEY and the PIA in words. */
final class PortReadings {
    private static final int AUDF1 = 0xD200;
    private static final int AUDCTL = 0xD208;
    private static final int IRQEN = 0xD20E;
    private static final int SKCTL = 0xD20F;
    private static final int PORTA = 0xD300;
    private static final int PORTB = 0xD301;
    private static final int PACTL = 0xD302;
    private static final int PBCTL = 0xD303;

    private static final int VOLUME_ONLY = 0x10;
    private static final int PURE_TONE = 0xA0;
    private static final List<String> DISTORTIONS = List.of(
            "5- and 17-bit noise",
            "5-bit buzz",
            "5- and 4-bit buzz",
            "5-bit buzz",
            "17-bit noise",
            "pure tone",
            "4-bit buzz",
            "pure tone");
    private static final List<String> NOTES = List.of("C", "C♯", "D", "D♯", "E", "F", "F♯", "G", "G♯", "A", "A♯", "B");
    private static final double LOWEST_C = 16.3516;
    private static final double HIGHEST_HEARD = 20_000;

    private PortReadings() {}

    static List<Reading> pokey(PokeyState pokey, double cyclesPerSecond) {
        List<Reading> readings = new ArrayList<>();
        for (int n = 0; n < pokey.channels().size(); n++) {
            PokeyState.Channel channel = pokey.channels().get(n);
            readings.add(written(AUDF1 + 2 * n, channel.audf(), pitch(channel, cyclesPerSecond)));
            readings.add(written(AUDF1 + 2 * n + 1, channel.audc(), voice(channel.audc())));
        }
        String audctl = join(
                (pokey.audctl() & 1) != 0 ? "15 kHz clock" : "64 kHz clock",
                bits(
                        pokey.audctl() >> 1,
                        "",
                        "4 filters 2",
                        "3 filters 1",
                        "3 and 4 joined",
                        "1 and 2 joined",
                        "3 on the machine's clock",
                        "1 on the machine's clock",
                        "9-bit noise"));
        String skctl = join(
                bits(pokey.skctl() & 3, "held in reset", "debounce", "keyboard scan"),
                bits(pokey.skctl() >> 2, "", "fast pots", "two tones", "", "", "", "break"),
                "serial mode " + (pokey.skctl() >> 4 & 7));
        String skstat = bits(
                ~pokey.skstat() >> 1,
                "idle",
                "receiving",
                "key down",
                "Shift down",
                "serial line low",
                "overrun",
                "overrun",
                "framing error");
        readings.addAll(List.of(
                written(AUDCTL, pokey.audctl(), audctl),
                written(IRQEN, pokey.irqen(), irqs(pokey.irqen()) + " enabled"),
                readOnly("IRQST", pokey.irqst(), irqs(~pokey.irqst()) + " pending"),
                written(SKCTL, pokey.skctl(), skctl),
                readOnly("SKSTAT", pokey.skstat(), skstat),
                readOnly("KBCODE", pokey.kbcode(), key(pokey.kbcode())),
                readOnly("SERIN", pokey.serin(), "the last byte received"),
                readOnly("RANDOM", pokey.random(), "the noise generator"),
                readOnly("ALLPOT", pokey.allpot(), Integer.bitCount(pokey.allpot()) + " still counting"),
                inner("POT0-7", "", pokey.pots().stream().map(String::valueOf).collect(Collectors.joining(" ")))));
        return List.copyOf(readings);
    }

    private static String pitch(PokeyState.Channel channel, double cyclesPerSecond) {
        String period = String.format(Locale.ROOT, "every %,d cycles", channel.period());
        double hertz = cyclesPerSecond / (2.0 * channel.period());
        boolean tone = (channel.audc() & (PURE_TONE | VOLUME_ONLY)) == PURE_TONE;
        if (!tone || hertz < LOWEST_C || hertz > HIGHEST_HEARD) {
            return period;
        }
        double semitones = NOTES.size() * Math.log(hertz / LOWEST_C) / Math.log(2);
        int note = (int) Math.round(semitones);
        return String.format(
                Locale.ROOT,
                "%.1f Hz, %s%d %+d cents",
                hertz,
                NOTES.get(note % NOTES.size()),
                note / NOTES.size(),
                Math.round(100 * (semitones - note)));
    }

    private static String voice(int audc) {
        return (audc & 0xF) == 0
                ? "silent"
                : ((audc & VOLUME_ONLY) != 0 ? "level only" : DISTORTIONS.get(audc >> 5)) + ", volume " + (audc & 0xF);
    }

    private static String irqs(int value) {
        return bits(value, "none", "timer 1", "timer 2", "timer 4", "all sent", "byte out", "byte in", "key", "Break");
    }

    private static String key(int code) {
        String name = Arrays.stream(Key.values())
                .filter(key -> key.code() == (code & 0x3F))
                .map(Key::label)
                .findFirst()
                .orElse("none");
        return "last key: " + join(name, bits(code >> 6, "", "with Shift", "with Control"));
    }

    static List<Reading> pia(PiaState pia, AtariModel model) {
        int sticks = ~pia.a().levels();
        return List.of(
                written(PORTA, pia.a().levels(), "stick 0 " + stick(sticks) + "; stick 1 " + stick(sticks >> 4)),
                readOnly("Outputs A", pia.a().direction(), outputs(pia.a())),
                written(PACTL, pia.a().control(), control(pia.a(), "motor on", "motor off")),
                written(PORTB, pia.b().levels(), memory(pia.b().levels(), model)),
                readOnly("Outputs B", pia.b().direction(), outputs(pia.b())),
                written(PBCTL, pia.b().control(), control(pia.b(), "sending a command", "no command")));
    }

    private static String stick(int pushed) {
        return bits(pushed, "centred", "up", "down", "left", "right");
    }

    private static String outputs(PiaState.Port port) {
        return Integer.bitCount(port.direction()) + " of 8 lines";
    }

    private static String control(PiaState.Port port, String lineLow, String lineHigh) {
        return join(
                (port.control() & 4) != 0 ? "the port is data" : "the port is direction",
                (port.control() & 0x38) == 0x30 ? lineLow : lineHigh,
                bits(port.control(), "", "IRQ enabled", "", "", "", "", "", "", "IRQ pending"));
    }

    private static String memory(int levels, AtariModel model) {
        String seenBy = model == AtariModel.ATARI_130XE ? bits(~levels >> 4, "", "the CPU", "ANTIC") : "";
        return join(
                (levels & 1) != 0 ? "OS ROM on" : "OS ROM off",
                (levels & 2) != 0 ? "BASIC off" : "BASIC on",
                (levels & 0x81) == 1 ? "self-test on" : "",
                seenBy.isEmpty() ? "" : "bank " + (levels >> 2 & 3) + " for " + seenBy);
    }
}
