package playfield.emulator.cartridge;

import org.jspecify.annotations.Nullable;
import playfield.emulator.media.CartridgeImage;
import playfield.emulator.media.CartridgeImage.Circuit;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** Which of a cartridge's banks show at $8000 and $A000. The slot has no reset line, so Reset changes nothing. */
public final class CartridgeSlot implements Stateful {
    /** In place of an offset into the ROM: the window shows the computer's own memory. */
    public static final int UNMAPPED = -1;

    private @Nullable CartridgeImage image;
    private int bank;
    private boolean enabled = true;

    public void insert(CartridgeImage cartridge) {
        image = cartridge;
        bank = cartridge.circuit() == Circuit.OLD_ATARIMAX ? cartridge.bankCount() - 1 : 0;
        enabled = true;
    }

    /** The whole ROM, which nobody may change; empty with no cartridge. */
    public byte[] rom() {
        return image == null ? new byte[0] : image.rom();
    }

    public int offsetAt8000() {
        boolean mapped = image != null && enabled && image.bankCount() > 1 && !switchesByAddress(image);
        return mapped ? bank * CartridgeImage.BANK_SIZE : UNMAPPED;
    }

    public int offsetAtA000() {
        if (image == null || !enabled) {
            return UNMAPPED;
        }
        return (switchesByAddress(image) ? bank : image.bankCount() - 1) * CartridgeImage.BANK_SIZE;
    }

    /** A read of the control page, $D500 to $D5FF. */
    public void read(int address) {
        if (image == null || !switchesByAddress(image)) {
            return;
        }
        // The address line above those that can choose a bank turns the cartridge off.
        int offLine = Math.max(8, image.bankCount());
        if ((address & 0xFF) < 2 * offLine) {
            bank = address & (image.bankCount() - 1);
            enabled = (address & offLine) == 0;
        }
    }

    /** A write to the control page. */
    public void write(int address, int value) {
        if (image != null && (image.circuit() == Circuit.XEGS || image.circuit() == Circuit.SWITCHABLE_XEGS)) {
            bank = value & (image.bankCount() - 1);
            enabled = image.circuit() == Circuit.XEGS || (value & 0x80) == 0;
        } else {
            read(address);
        }
    }

    private static boolean switchesByAddress(CartridgeImage cartridge) {
        return switch (cartridge.circuit()) {
            case WILLIAMS, ATARIMAX, OLD_ATARIMAX -> true;
            case STANDARD, XEGS, SWITCHABLE_XEGS -> false;
        };
    }

    @Override
    public void exchange(State state) {
        image = CartridgeImage.exchange(state, image);
        bank = state.within("bank", bank, 0, image == null ? 0 : image.bankCount() - 1);
        enabled = state.value("enabled", enabled);
    }
}
