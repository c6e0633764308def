package playfield.emulator.atari;

import java.util.Arrays;
import java.util.Random;
import playfield.emulator.antic.VideoMemory;
import playfield.emulator.bus.Bus;
import playfield.emulator.cartridge.CartridgeSlot;
import playfield.emulator.machine.Switches;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** What the CPU and ANTIC see at each address, as PORTB and the cartridge choose. It all lies in one array. */
final class MemoryMap implements Stateful, Switches {
    private static final int BANK_SIZE = 0x4000;
    private static final int WINDOW_SIZE = 0x2000;
    private static final int HARDWARE = 0xD000;
    private static final int HARDWARE_SIZE = 0x800;

    // The layout of the array.
    private static final int BANKS = 0x10000;
    private static final int OS = BANKS + 4 * BANK_SIZE;
    private static final int BASIC = OS + BANK_SIZE;
    private static final int CARTRIDGE = BASIC + WINDOW_SIZE;
    private static final int UNDRIVEN = CARTRIDGE + 2 * WINDOW_SIZE;
    static final int SIZE = UNDRIVEN + HARDWARE_SIZE;

    // The bits of PORTB. All but the first are active when low.
    private static final int OS_ON = 0x01;
    private static final int BASIC_OFF = 0x02;
    private static final int CPU_BANK_OFF = 0x10;
    private static final int ANTIC_BANK_OFF = 0x20;
    private static final int SELF_TEST_OFF = 0x80;
    private static final int BANK_WINDOW_BITS = 0xBD;

    private final byte[] memory;
    private final Bus bus;
    private final VideoMemory video;
    private final int ramSize;
    private byte[] os;
    private byte[] basic;
    private int portB = 0xFF;
    /** Where in the cartridge's ROM the windows at $8000 and $A000 start. */
    private final int[] windows = {CartridgeSlot.UNMAPPED, CartridgeSlot.UNMAPPED};

    MemoryMap(AtariConfig config, byte[] memory, Bus bus, VideoMemory video) {
        this.memory = memory;
        this.bus = bus;
        this.video = video;
        ramSize = config.model() == AtariModel.ATARI_130XE ? OS : BANKS;
        os = config.os().bytes();
        basic = config.basic().map(Rom::bytes).orElse(new byte[0]);
        config.ramSeed().ifPresent(seed -> new Random(seed).nextBytes(memory));
        Arrays.fill(memory, UNDRIVEN, SIZE, (byte) 0xFF);
        map(0, BANK_SIZE, 0);
        bus.map(HARDWARE, HARDWARE_SIZE, Bus.DEVICE, false);
        video.map(HARDWARE, HARDWARE_SIZE, UNDRIVEN);
        mapEverything();
    }

    /** Whether an address belongs to the chips. All others are memory. */
    static boolean isHardware(int address) {
        return (address & -HARDWARE_SIZE) == HARDWARE;
    }

    int portB() {
        return portB;
    }

    @Override
    public int memoryPort() {
        return ramSize > BANKS ? portB : portB | CPU_BANK_OFF | ANTIC_BANK_OFF;
    }

    @Override
    public int cartridgeBank() {
        return Math.floorDiv(windows[0], WINDOW_SIZE);
    }

    boolean osMapped() {
        return (portB & OS_ON) != 0;
    }

    /** Whether code at an address is the OS, on a machine that has no BASIC for it to switch on. */
    boolean isOsWithoutBasic(int address) {
        return basic.length == 0 && osMapped() && address >= 0xC000;
    }

    void setPortB(int levels) {
        int changed = portB ^ levels;
        portB = levels;
        if ((changed & BANK_WINDOW_BITS) != 0) {
            mapBankWindow();
        }
        if ((changed & BASIC_OFF) != 0) {
            mapCartridgeWindows();
        }
        if ((changed & OS_ON) != 0) {
            mapOs();
        }
    }

    /** Copies in the banks that the cartridge now shows. With {@code anew}, its ROM may be another one. */
    void showCartridge(CartridgeSlot slot, boolean anew) {
        boolean low = showWindow(0, slot.offsetAt8000(), slot, anew);
        if (showWindow(1, slot.offsetAtA000(), slot, anew) || low) {
            mapCartridgeWindows();
        }
    }

    private boolean showWindow(int window, int offset, CartridgeSlot slot, boolean anew) {
        if (offset == windows[window] && !anew) {
            return false;
        }
        windows[window] = offset;
        if (offset != CartridgeSlot.UNMAPPED) {
            System.arraycopy(slot.rom(), offset, memory, CARTRIDGE + window * WINDOW_SIZE, WINDOW_SIZE);
        }
        return true;
    }

    private void mapEverything() {
        System.arraycopy(os, 0, memory, OS, os.length);
        // Every XL has a ROM here, so with no BASIC a blank one hides the RAM.
        Arrays.fill(memory, BASIC, BASIC + WINDOW_SIZE, (byte) 0xFF);
        System.arraycopy(basic, 0, memory, BASIC, basic.length);
        mapBankWindow();
        mapCartridgeWindows();
        mapOs();
    }

    private void mapBankWindow() {
        bus.map(0x4000, BANK_SIZE, bankOffset(CPU_BANK_OFF), true);
        video.map(0x4000, BANK_SIZE, bankOffset(ANTIC_BANK_OFF));
        if (osMapped() && (portB & SELF_TEST_OFF) == 0) {
            map(0x5000, HARDWARE_SIZE, OS + HARDWARE - 0xC000);
        }
    }

    private int bankOffset(int offBit) {
        return ramSize > BANKS && (portB & offBit) == 0 ? BANKS + (portB >> 2 & 3) * BANK_SIZE : 0x4000;
    }

    private void mapCartridgeWindows() {
        int underCartridge = (portB & BASIC_OFF) == 0 ? BASIC : 0xA000;
        map(0x8000, WINDOW_SIZE, windows[0] == CartridgeSlot.UNMAPPED ? 0x8000 : CARTRIDGE);
        map(0xA000, WINDOW_SIZE, windows[1] == CartridgeSlot.UNMAPPED ? underCartridge : CARTRIDGE + WINDOW_SIZE);
    }

    private void mapOs() {
        int shift = osMapped() ? OS - 0xC000 : 0;
        map(0xC000, 0x1000, 0xC000 + shift);
        map(0xD800, 0x2800, 0xD800 + shift);
    }

    private void map(int address, int length, int offset) {
        bus.map(address, length, offset, offset < OS);
        video.map(address, length, offset);
    }

    /** The ROMs are part of the state, as a program that is running in one cannot go on in another. */
    @Override
    public void exchange(State state) {
        int savedRam = state.prefix("ram", memory, ramSize);
        os = state.shared("os", os);
        basic = state.shared("basic", basic);
        portB = state.bits("portB", portB, 8);
        state.require("ram", savedRam == ramSize);
        state.require("os", os.length == BANK_SIZE);
        state.require("basic", basic.length == 0 || basic.length == WINDOW_SIZE);
        if (state.restoring()) {
            mapEverything();
        }
    }
}
