package playfield.emulator.cartridge;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.media.MediaFiles.car;
import static playfield.emulator.media.MediaFiles.rom;

import org.junit.jupiter.api.Test;
import playfield.emulator.media.CartridgeImage;
import playfield.emulator.media.MediaException;
import playfield.emulator.state.SaveStateFile;

class CartridgeSlotTest {
    private final CartridgeSlot slot = new CartridgeSlot();

    private void insert(int type, int kilobytes) throws MediaException {
        slot.insert(CartridgeImage.parse(car(type, rom(kilobytes))));
    }

    /** The banks at $8000 and $A000, with a dash for the computer's own memory. */
    private static String banks(CartridgeSlot slot) {
        return bankAt(slot, slot.offsetAt8000()) + " " + bankAt(slot, slot.offsetAtA000());
    }

    private static String bankAt(CartridgeSlot slot, int offset) {
        return offset == CartridgeSlot.UNMAPPED ? "-" : String.valueOf(slot.rom()[offset]);
    }

    @Test
    void anEmptySlotMapsNothing() {
        slot.write(0xD500, 1);
        assertThat(banks(slot)).isEqualTo("- -");
    }

    @Test
    void standardCartridgesNeverSwitch() throws MediaException {
        insert(1, 8);
        assertThat(banks(slot)).isEqualTo("- 0");
        insert(2, 16);
        slot.write(0xD508, 0x81);
        assertThat(banks(slot)).isEqualTo("0 1");
    }

    @Test
    void xegsSwitchesItsLowerWindowByTheValueWritten() throws MediaException {
        insert(13, 64);
        assertThat(banks(slot)).isEqualTo("0 7");
        slot.write(0xD5FF, 0x8B);
        slot.read(0xD501);
        assertThat(banks(slot)).isEqualTo("3 7");
    }

    @Test
    void switchableXegsTurnsOffWithBitSeven() throws MediaException {
        insert(33, 32);
        slot.write(0xD500, 0x80);
        assertThat(banks(slot)).isEqualTo("- -");
        slot.write(0xD500, 2);
        assertThat(banks(slot)).isEqualTo("2 3");
    }

    @Test
    void williamsSwitchesByTheAddressReadOrWritten() throws MediaException {
        insert(8, 64);
        slot.read(0xD505);
        assertThat(banks(slot)).isEqualTo("- 5");
        slot.write(0xD508, 0);
        assertThat(banks(slot)).isEqualTo("- -");
        slot.write(0xD502, 7);
        slot.read(0xD518);
        assertThat(banks(slot)).isEqualTo("- 2");
    }

    @Test
    void smallAtariMaxAnswersToThirtyTwoAddresses() throws MediaException {
        insert(41, 128);
        slot.write(0xD50F, 0);
        slot.write(0xD520, 0);
        assertThat(banks(slot)).isEqualTo("- 15");
        slot.write(0xD510, 0);
        assertThat(banks(slot)).isEqualTo("- -");
    }

    @Test
    void largeAtariMaxStartsInTheBankOfItsGeneration() throws MediaException {
        insert(42, 1024);
        assertThat(banks(slot)).isEqualTo("- 127");
        insert(75, 1024);
        assertThat(banks(slot)).isEqualTo("- 0");
        slot.read(0xD564);
        assertThat(banks(slot)).isEqualTo("- 100");
        slot.read(0xD580);
        assertThat(banks(slot)).isEqualTo("- -");
    }

    @Test
    void aSaveStateCarriesTheCartridgeAndItsBank() throws MediaException {
        insert(13, 64);
        slot.write(0xD500, 5);
        var other = new CartridgeSlot();
        SaveStateFile.read(SaveStateFile.write("slot", slot)).restoreTo(other);
        assertThat(banks(other)).isEqualTo("5 7");
    }
}
