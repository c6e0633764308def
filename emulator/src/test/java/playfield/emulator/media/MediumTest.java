package playfield.emulator.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static playfield.emulator.media.MediaFiles.atr;
import static playfield.emulator.media.MediaFiles.car;
import static playfield.emulator.media.MediaFiles.filled;
import static playfield.emulator.media.MediaFiles.hex;
import static playfield.emulator.media.MediaFiles.rom;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.emulator.media.CartridgeImage.Circuit;
import playfield.emulator.media.Executable.Segment;

class MediumTest {
    @Test
    void theEndingChoosesTheKindInAnyCase() throws MediaException {
        assertThat(Medium.open("my.game.XEX", hex("FFFF 0020 0020 60"))).isInstanceOf(Executable.class);
        assertThat(Medium.open("GAME.Atr", atr(720, 128))).isInstanceOf(DiskImage.class);
        assertThat(Medium.open("game.car", car(1, rom(8)))).isInstanceOf(CartridgeImage.class);
        assertThat(Medium.open("headed.rom", car(1, rom(8)))).isInstanceOf(CartridgeImage.class);
    }

    @Test
    void anExecutableMayRepeatItsSignature() throws MediaException {
        var program = Executable.parse(hex("FFFF 0020 0120 A955 FFFF E002 E102 0020"));
        assertThat(program.segments()).containsExactly(new Segment(0x2000, 0x2001, 6), new Segment(0x2E0, 0x2E1, 14));
        assertThat(program.byteAt(program.segments().get(0), 0x2001)).isEqualTo(0x55);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "00", "0000000000000000", "1A1A1A"})
    void paddingAfterTheLastSegmentIsIgnored(String padding) throws MediaException {
        assertThat(Executable.parse(hex("FFFF 0020 0120 0000" + padding)).segments())
                .containsExactly(new Segment(0x2000, 0x2001, 6));
    }

    @ParameterizedTest
    @CsvSource({"720, 128", "1040, 128", "720, 256", "1, 128", "8192, 256"})
    void everySectorOfADiskIsFound(int sectors, int sectorSize) throws MediaException {
        var disk = DiskImage.parse(atr(sectors, sectorSize));
        assertThat(disk.sectorCount()).isEqualTo(sectors);
        for (int sector = 1; sector <= sectors; sector++) {
            assertThat(disk.sector(sector)).isEqualTo(filled(sector <= 3 ? 128 : sectorSize, sector));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {128, 256})
    void doubleDensityBootSectorsMayBePadded(int stride) throws MediaException {
        var data = new byte[4 * 256];
        for (int sector = 1; sector <= 3; sector++) {
            Arrays.fill(data, (sector - 1) * stride, (sector - 1) * stride + 128, (byte) sector);
        }
        Arrays.fill(data, 3 * 256, 4 * 256, (byte) 4);
        var disk = DiskImage.parse(atr(256, data));
        assertThat(disk.sectorCount()).isEqualTo(4);
        assertThat(disk.sector(2)).isEqualTo(filled(128, 2));
        assertThat(disk.sector(3)).isEqualTo(filled(128, 3));
        assertThat(disk.sector(4)).isEqualTo(filled(256, 4));
    }

    @Test
    void savingADiskChangesOnlyItsWrittenSectors() throws MediaException {
        byte[] file = atr(720, 256);
        byte[] saved = DiskImage.parse(file).bytesWith(Map.of(4, filled(256, 0xAA)));
        Arrays.fill(file, 16 + 384, 16 + 384 + 256, (byte) 0xAA);
        assertThat(saved).isEqualTo(file);
    }

    @ParameterizedTest
    @CsvSource({
        "8, 0, STANDARD",
        "16, 1, STANDARD",
        "32, 3, XEGS",
        "256, 31, XEGS",
        "64, 0, WILLIAMS",
        "128, 0, ATARIMAX",
        "1024, 0, ATARIMAX",
        "1024, 127, OLD_ATARIMAX"
    })
    void aRawDumpIsKnownByItsSizeAndVectors(int kilobytes, int bootBank, Circuit circuit) throws MediaException {
        var rom = new byte[kilobytes * 1024];
        rom[(bootBank + 1) * CartridgeImage.BANK_SIZE - 1] = (byte) 0xA0;
        assertThat(CartridgeImage.raw(rom).circuit()).isEqualTo(circuit);
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 128, 1024})
    void aRawDumpWhoseVectorsPointBelowA000IsXegs(int kilobytes) throws MediaException {
        var rom = new byte[kilobytes * 1024];
        rom[CartridgeImage.BANK_SIZE - 1] = (byte) 0x80;
        rom[rom.length - 1] = (byte) 0x80;

        assertThat(CartridgeImage.raw(rom).circuit()).isEqualTo(Circuit.XEGS);
    }

    static Stream<Arguments> damagedFiles() {
        byte[] flipped = car(1, rom(8));
        flipped[100] = 1;
        flipped[11] = 2;
        return Stream.of(
                arguments("a.xex", new byte[0], "the file is empty"),
                arguments("a.atr", new byte[Medium.MAX_FILE_SIZE + 1], "larger than 16 MB"),
                arguments("a.txt", hex("00"), "does not end in .xex"),
                arguments("a.xex", hex("4D5A"), "does not start with $FF $FF"),
                arguments("a.xex", hex("FFFF"), "no segments"),
                arguments("a.xex", hex("FFFF 0020 0020 60 E002 E1"), "inside the header of segment 2, at offset 7"),
                arguments("a.xex", hex("FFFF 0030 0020 60"), "ends at $2000, before its start at $3000"),
                arguments(
                        "a.xex", hex("FFFF 0020 0F20 6060"), "($2000-$200F) is cut short: the file holds 2 of its 16"),
                arguments("a.atr", filled(200, 1), "starts with $96 $02"),
                arguments("a.atr", atr(512, new byte[1024]), "sectors of 512 bytes"),
                arguments("a.atr", atr(128, new byte[0]), "a size of 0 bytes"),
                arguments(
                        "a.atr", Arrays.copyOf(atr(720, 128), 1016), "92160 bytes of sectors, and the file holds 1000"),
                arguments("a.atr", atr(128, new byte[65_536 * 128]), "has 65536 sectors"),
                arguments("a.car", rom(8), "starts with CART"),
                arguments("a.car", car(2, rom(8)), "type 2 has 16384 bytes of ROM, and the file holds 8192"),
                arguments("a.car", flipped, "checksum $00000002, and its ROM sums to $00000001"),
                arguments("a.car", car(4, rom(32)), "for the Atari 5200"),
                arguments("a.car", car(3, rom(16)), "type 3 is not supported"),
                arguments("a.rom", new byte[5000], "the file has 5000 bytes"),
                arguments("a.rom", filled(32 * 1024, 0xFF), "no start-up vectors"));
    }

    @ParameterizedTest(name = "{0}: {2}")
    @MethodSource("damagedFiles")
    void aDamagedFileIsToldWhatIsWrong(String name, byte[] bytes, String problem) {
        assertThatThrownBy(() -> Medium.open(name, bytes))
                .isInstanceOf(MediaException.class)
                .hasMessageContaining(problem);
    }

    @Property(seed = "1", tries = 500)
    void aDiskWithAnyHeaderIsRefusedOrReadable(
            @ForAll @IntRange(max = 160) int paragraphs, @ForAll boolean doubleDensity, @ForAll byte filler) {
        byte[] file = atr(doubleDensity ? 256 : 128, filled(paragraphs * 16, filler));
        try {
            var disk = DiskImage.parse(file);
            assertThat(disk.sectorCount()).isPositive();
            for (int sector = 1; sector <= disk.sectorCount(); sector++) {
                assertThat(disk.sector(sector)).containsOnly(filler);
            }
        } catch (MediaException e) {
            assertThat(e).hasMessageContaining("not one or more sectors");
        }
    }
}
