package playfield.emulator.atari;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.tv.VideoStandard;

class MemoryMapTest {
    private static final int PORTB = 0xD301;
    private static final int BASIC_FILLER = 0xBA;

    private static Bench bench(AtariModel model) {
        var basic = new byte[0x2000];
        Arrays.fill(basic, (byte) BASIC_FILLER);
        var bench = new Bench(model, VideoStandard.PAL, Optional.of(new Rom(basic)));
        return bench.poke(0xD303, 4)
                .poke(PORTB, 0xFF)
                .poke(0xD303, 0)
                .poke(PORTB, 0xFF)
                .poke(0xD303, 4);
    }

    @ParameterizedTest
    @CsvSource({
        "0xC800, 0xFE, 0xFF, 0x60",
        "0xE000, 0xFE, 0xFF, 0x60",
        "0xA000, 0xFF, 0xFD, 0xBA",
        "0x5000, 0x7E, 0x7F, 0x60"
    })
    void aRomHidesRamAndIgnoresWrites(int address, int off, int on, int rom) {
        Bench bench = bench(AtariModel.ATARI_800XL);
        bench.poke(PORTB, off).poke(address, 1).poke(PORTB, on).poke(address, 2);
        assertThat(bench.atari.peek(address)).isEqualTo(rom);
        assertThat(bench.poke(PORTB, off).atari.peek(address)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"ATARI_130XE, 1, 0", "ATARI_800XL, 4, 4"})
    void onlyThe130xeHasBanks(AtariModel model, int inFirstBank, int inMainMemory) {
        Bench bench = bench(model);
        for (int bank = 0; bank < 4; bank++) {
            bench.poke(PORTB, 0xE3 | bank << 2).poke(0x7FFF, bank + 1);
        }
        assertThat(bench.poke(PORTB, 0xE3).atari.peek(0x7FFF)).isEqualTo(inFirstBank);
        assertThat(bench.poke(PORTB, 0xFF).atari.peek(0x7FFF)).isEqualTo(inMainMemory);
    }

    @Test
    void codeThatSwitchesItsOwnBankGoesOnInTheNewOne() {
        Bench bench = bench(AtariModel.ATARI_130XE);
        bench.poke(PORTB, 0xE3).poke(0x4005, "A2 02 4C 00 C0"); // ldx #2
        bench.poke(PORTB, 0xFF).poke(0x4000, "A9 E3 8D 01 D3 A2 01 4C 00 C0"); // lda #$E3; sta PORTB; ldx #1
        bench.start("4C 00 40").frame();
        assertThat(bench.atari.register("x")).isEqualTo(2);
    }

    @Test
    void anticCanShowABankThatTheCpuDoesNotSee() {
        Bench bench = bench(AtariModel.ATARI_130XE).list("4F 00 40");
        bench.poke(PORTB, 0xE7).poke(0x4000, 0xA5).poke(PORTB, 0xD7).frame();
        assertThat(bench.litPixels(8, 0x30)).isEqualTo(0xA5);
        assertThat(bench.atari.peekAsAntic(0x4000)).isEqualTo(0xA5);
        assertThat(bench.atari.peek(0x4000)).isZero();
        assertThat(bench.atari.portB()).isEqualTo(0xD7);
    }

    @Test
    void unusedAddressesReadHigh() {
        assertThat(new Bench().poke(0xD600, 0).atari.peek(0xD600)).isEqualTo(0xFF);
    }

    @Test
    void ramNoiseDependsOnlyOnItsSeed() {
        assertThat(ram(1)).isEqualTo(ram(1)).isNotEqualTo(ram(2));
    }

    private static int[] ram(long seed) {
        return IntStream.range(0, 256).map(RandomProgram.machine(seed)::peek).toArray();
    }
}
