package playfield.emulator.sio;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.media.MediaFiles.atr;
import static playfield.emulator.media.MediaFiles.filled;
import static playfield.emulator.media.MediaFiles.hex;
import static playfield.emulator.pokey.PokeyRig.AUDCTL;
import static playfield.emulator.pokey.PokeyRig.AUDF3;
import static playfield.emulator.pokey.PokeyRig.IRQEN;
import static playfield.emulator.pokey.PokeyRig.IRQST;
import static playfield.emulator.pokey.PokeyRig.SERIN;
import static playfield.emulator.pokey.PokeyRig.SEROUT;
import static playfield.emulator.pokey.PokeyRig.SKCTL;
import static playfield.emulator.pokey.PokeyRig.SKSTAT;
import static playfield.emulator.pokey.PokeyRig.TIMED_OUT;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.media.DiskImage;
import playfield.emulator.media.MediaException;
import playfield.emulator.pokey.PokeyRig;
import playfield.emulator.state.SaveStateFile;
import playfield.emulator.state.Snapshot;

/** Talks to the drive through POKEY's registers, as a program with its own loader does. */
class SerialBusTest {
    private static final int OUTPUT_COMPLETE = 0x08;
    private static final int OUTPUT_READY = 0x10;
    private static final int INPUT_READY = 0x20;
    private static final int BIT = 94;

    private final PokeyRig rig = new PokeyRig().write(AUDCTL, 0x28).write(AUDF3, 0x28);

    @BeforeEach
    void insertADisk() throws MediaException {
        rig.drive.insert(DiskImage.parse(atr(720, 128)));
    }

    private static byte[] framed(byte... data) {
        byte[] frame = Arrays.copyOf(data, data.length + 1);
        frame[data.length] = SerialBus.checksum(data, data.length);
        return frame;
    }

    private void send(byte[] frame) {
        rig.write(SKCTL, 0x23);
        for (byte value : frame) {
            rig.write(SEROUT, value & 0xFF).waitForInterrupt(OUTPUT_READY);
        }
        rig.waitForInterrupt(OUTPUT_COMPLETE);
        rig.write(SKCTL, 0x13).pass(1);
    }

    private void sendCommand(byte[] frame) {
        setCommandLine(true);
        send(frame);
        setCommandLine(false);
    }

    private void setCommandLine(boolean asserted) {
        rig.pokey.catchUp(rig.now);
        rig.bus.setCommandLine(asserted, rig.now);
        rig.pokey.peerChanged(rig.now);
    }

    private byte[] command(char command, int sector) {
        sendCommand(framed((byte) 0x31, (byte) command, (byte) sector, (byte) (sector >> 8)));
        return receive();
    }

    private byte[] receive() {
        var bytes = new ByteArrayOutputStream();
        while (rig.waitForInterrupt(INPUT_READY) != TIMED_OUT) {
            bytes.write(rig.read(SERIN));
        }
        return bytes.toByteArray();
    }

    /** The data of a command that is acknowledged and completed. */
    private byte[] dataOf(char command, int sector) {
        byte[] reply = command(command, sector);
        byte[] data = Arrays.copyOfRange(reply, 2, reply.length - 1);
        assertThat(reply).startsWith('A', 'C').endsWith(framed(data));
        return data;
    }

    private void writeSector(int sector, int value) {
        assertThat(command('W', sector)).containsExactly('A');
        send(framed(filled(128, value)));
        assertThat(receive()).containsExactly('A', 'C');
    }

    @Test
    void theChecksumAddsItsCarriesBackIn() {
        assertThat(SerialBus.checksum(hex("FF FF 02"), 3)).isEqualTo((byte) 2);
    }

    @ParameterizedTest
    @CsvSource({
        "720, 128, 10FFE000, 28000012 00000080 FF000000",
        "1040, 128, 90FFE000, 2800001A 00040080 FF000000",
        "720, 256, 30FFE000, 28000012 00040100 FF000000",
        "1440, 256, 70FFE000, 28000012 01040100 FF000000"
    })
    void eachDensityIsReportedAndRead(int sectors, int size, String status, String geometry) throws MediaException {
        rig.drive.insert(DiskImage.parse(atr(sectors, size)));
        assertThat(dataOf('S', 0)).isEqualTo(hex(status));
        assertThat(dataOf('N', 0)).isEqualTo(hex(geometry));
        assertThat(dataOf('R', 3)).isEqualTo(filled(128, 3));
        assertThat(dataOf('R', sectors)).isEqualTo(filled(size, sectors));
        assertThat(command('R', sectors + 1)).containsExactly('N');
        assertThat(rig.read(SKSTAT)).isEqualTo(0xFF);
    }

    @Test
    void aWriteStaysInMemoryOverTheImage() throws MediaException {
        assertThat(rig.drive.changedImage()).isEmpty();
        writeSector(9, 0xC3);
        assertThat(dataOf('R', 9)).isEqualTo(filled(128, 0xC3));
        assertThat(DiskImage.parse(rig.drive.changedImage().orElseThrow()).sector(9))
                .isEqualTo(filled(128, 0xC3));
    }

    @Test
    void writesArePartOfTheState() {
        writeSector(9, 1);
        Snapshot snapshot = Snapshot.of(rig.drive);
        writeSector(9, 2);
        snapshot.restoreTo(rig.drive);
        assertThat(dataOf('R', 9)).containsOnly(1);
        var other = new DiskDrive();
        SaveStateFile.read(SaveStateFile.write("drive", rig.drive)).restoreTo(other);
        assertThat(other.changedImage().orElseThrow())
                .isEqualTo(rig.drive.changedImage().orElseThrow());
    }

    @Test
    void formattingBlanksTheDisk() {
        assertThat(dataOf('!', 0)).containsOnly(0xFF);
        assertThat(dataOf('R', 700)).containsOnly(0);
    }

    @Test
    void damagedDataIsRefusedAndNotWritten() {
        command('P', 9);
        send(filled(129, 1));
        assertThat(receive()).containsExactly('N');
        assertThat(rig.drive.changedImage()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"3253000085, 0x28", "3153000000, 0x28", "3153000084, 0x20"})
    void anotherDeviceABadChecksumOrAWrongSpeedGetsNoAnswer(String frame, int divisor) {
        rig.write(AUDF3, divisor);
        sendCommand(hex(frame));
        assertThat(receive()).isEmpty();
    }

    @Test
    void theDriveOffersAndTakesHighSpeed() {
        rig.write(AUDF3, dataOf('?', 0)[0]);
        assertThat(dataOf('R', 5)).isEqualTo(filled(128, 5));
    }

    @Test
    void outputLoadsOnAClockEdgeAndTakesTenBits() {
        rig.write(SKCTL, 0x23).pass(1000).write(SEROUT, 0x55);
        assertThat(rig.read(IRQST) & OUTPUT_COMPLETE).isZero();
        assertThat(rig.waitForInterrupt(OUTPUT_READY)).isBetween(1, BIT + 3);
        assertThat(rig.waitForInterrupt(OUTPUT_COMPLETE)).isEqualTo(10 * BIT);
    }

    @Test
    void theExternalClockNeverShifts() {
        assertThat(rig.write(SKCTL, 0x03).write(SEROUT, 0x55).waitForInterrupt(OUTPUT_READY))
                .isEqualTo(TIMED_OUT);
    }

    @Test
    void skstatShowsTheLineTheBusyRegisterAndAnOverrun() {
        sendCommand(hex("3153000084"));
        rig.write(IRQEN, INPUT_READY).waitFor(() -> rig.read(SKSTAT) == 0xEF);
        assertThat(rig.waitFor(() -> rig.read(SKSTAT) == 0xED)).isBetween(BIT / 2 - 2, BIT / 2 + 2);
        assertThat(rig.waitFor(() -> rig.read(SKSTAT) == 0xFF)).isEqualTo(9 * BIT);
        assertThat(rig.pass(30_000).read(SKSTAT)).isEqualTo(0xDF);
    }

    @Test
    void listeningTooQuicklyIsAFramingError() {
        sendCommand(hex("3153000084"));
        rig.write(AUDF3, 0x10).pass(1).write(SKCTL, 0x13).waitForInterrupt(INPUT_READY);
        assertThat(rig.read(SKSTAT) & 0x80).isZero();
    }
}
