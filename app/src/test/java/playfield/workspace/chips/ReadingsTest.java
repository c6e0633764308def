package playfield.workspace.chips;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.workspace.Scene;
import playfield.workspace.debug.Debugger;

class ReadingsTest {
    private static final Debugger DEBUGGER = Scene.debug();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ANTIC | 0xD400 | 0x3E | DMACTL | normal playfield, missiles, players, single-line, display list
            ANTIC | 0xD401 | 0x06 | CHACTL | bit 7 inverts, upside down
            ANTIC | 0xD40E | 0xC0 | NMIEN  | VBI, DLI enabled
            GTIA  | 0xD016 | 0x95 | COLPF0 | hue 9, luminance 4
            GTIA  | 0xD01B | 0x54 | PRIOR  | playfields over players, fifth player, 16 luminances
            GTIA  | 0xD00E | 0xC1 | GRAFP1 | ■■□□□□□■
            GTIA  | 0xD00C | 0x0D | SIZEM  | M0 ×2, M1 ×4, M2 ×1, M3 ×1
            POKEY | 0xD203 | 0xC8 | AUDC2  | 4-bit buzz, volume 8
            POKEY | 0xD20E | 0xC1 | IRQEN  | timer 1, key, Break enabled
            PIA   | 0xD301 | 0xE7 | PORTB  | OS ROM on, BASIC off, bank 1 for the CPU
            PIA   | 0xD302 | 0x34 | PACTL  | the port is data, motor on
            """)
    void aValueIsDecoded(Chip chip, int address, int value, String name, String meaning) {
        DEBUGGER.machine().poke(address, value);

        assertThat(meaningOf(chip, name)).isEqualTo(meaning);
    }

    @Test
    void aPureToneHasItsNote() {
        DEBUGGER.machine().poke(0xD208, 0);
        DEBUGGER.machine().poke(0xD200, 71);
        DEBUGGER.machine().poke(0xD201, 0xA8);

        // 1,773,446 / 28 / 72 / 2
        assertThat(meaningOf(Chip.POKEY, "AUDF1")).isEqualTo("439.8 Hz, A4 -1 cents");
    }

    @Test
    void aMirrorHasItsRegistersName() {
        assertThat(Chip.nameAt(0xD4FA)).contains("WSYNC");
        assertThat(Chip.register(0xD03A)).isEqualTo(Registers.COLBK);
        assertThat(Chip.nameAt(0xD406)).isEmpty();
    }

    private static String meaningOf(Chip chip, String name) {
        return Readings.of(DEBUGGER, chip).stream()
                .filter(reading -> reading.name().equals(name))
                .findFirst()
                .orElseThrow()
                .meaning();
    }
}
