package playfield.emulator.pia;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * The chip at $D300. Port A reads the joysticks, port B drives the memory map, and CB2 is the serial bus's command
 * line. No device here drives CA1 or CB1, so their flags never set.
 */
public final class Pia implements Stateful {
    private static final int DATA_SELECTED = 0x04;
    private static final int C2_FLAG = 0x40;

    // The modes of CA2 and CB2, in bits 3 to 5 of a control register.
    private static final int C2_IRQ_ENABLED = 0x08;
    private static final int C2_RISING_EDGE = 0x10;
    private static final int C2_OUTPUT = 0x20;
    private static final int C2_MODE = 0x38;
    private static final int C2_PULSE = 0x28;
    private static final int C2_LOW = 0x30;
    private static final int C2_HIGH = 0x38;

    private final Port a = new Port(false);
    private final Port b = new Port(true);
    private int pulledLow;

    public void reset() {
        a.reset();
        b.reset();
    }

    /** The lines of port A that the joysticks' switches pull low. */
    public void setPulledLow(int lines) {
        pulledLow = lines;
    }

    /** The levels on port B. An input line is pulled high. */
    public int portB() {
        return b.levels();
    }

    public boolean commandAsserted() {
        return b.c2Low;
    }

    public boolean irq() {
        return a.irq() || b.irq();
    }

    public int peek(int address) {
        Port port = port(address);
        if ((address & 2) != 0) {
            return port.control;
        }
        if ((port.control & DATA_SELECTED) == 0) {
            return port.direction;
        }
        return (address & 1) == 0 ? portA() : portB();
    }

    /** Reading a port's data acknowledges its interrupt. */
    public int read(int address) {
        Port port = port(address);
        if ((address & 2) == 0 && (port.control & DATA_SELECTED) != 0) {
            port.control &= ~C2_FLAG;
        }
        return peek(address);
    }

    /** Whether only a write or an input can change what is read: no read has a flag to clear. */
    public boolean steady() {
        return ((a.control | b.control) & C2_FLAG) == 0;
    }

    public void write(int address, int value) {
        Port port = port(address);
        if ((address & 2) != 0) {
            port.setControl(value);
        } else if ((port.control & DATA_SELECTED) != 0) {
            port.output = value;
        } else {
            port.direction = value;
        }
    }

    public PiaState view() {
        return new PiaState(
                new PiaState.Port(a.output, a.direction, a.control, portA()),
                new PiaState.Port(b.output, b.direction, b.control, portB()));
    }

    private int portA() {
        return a.levels() & ~pulledLow;
    }

    private Port port(int address) {
        return (address & 1) == 0 ? a : b;
    }

    @Override
    public void exchange(State state) {
        state.part("a", a);
        state.part("b", b);
        pulledLow = state.bits("pulledLow", pulledLow, 8);
    }

    private static final class Port implements Stateful {
        private final boolean isB;
        private int output;
        private int direction;
        private int control;
        private boolean c2Low;
        /** The edge detector has seen the port's own output move, and will flag it when C2 becomes an input. */
        private boolean edgeSeen;

        Port(boolean isB) {
            this.isB = isB;
        }

        void reset() {
            output = 0;
            direction = 0;
            control = 0;
            c2Low = false;
            edgeSeen = false;
        }

        int levels() {
            return (output | ~direction) & 0xFF;
        }

        boolean irq() {
            return (control & (C2_FLAG | C2_OUTPUT | C2_IRQ_ENABLED)) == (C2_FLAG | C2_IRQ_ENABLED);
        }

        void setControl(int value) {
            boolean flagged = false;
            if ((value & C2_OUTPUT) != 0) {
                driveC2(value & C2_MODE);
            } else {
                flagged = (control & C2_FLAG) != 0 || (edgeSeen && (isB || (value & C2_RISING_EDGE) != 0));
                c2Low = false;
                edgeSeen = false;
            }
            control = (value & 0x3F) | (flagged ? C2_FLAG : 0);
        }

        /** CA2 remembers having been low, and CB2 a rise. Handshake mode leaves the line as it is. */
        private void driveC2(int mode) {
            if (mode == C2_LOW) {
                c2Low = true;
                edgeSeen = !isB;
            } else if (mode == C2_HIGH) {
                edgeSeen |= c2Low;
                c2Low = false;
            } else if (mode == C2_PULSE) {
                c2Low = false;
                edgeSeen = false;
            }
        }

        @Override
        public void exchange(State state) {
            output = state.bits("output", output, 8);
            direction = state.bits("direction", direction, 8);
            control = state.bits("control", control, 8);
            c2Low = state.value("c2Low", c2Low);
            edgeSeen = state.value("edgeSeen", edgeSeen);
        }
    }
}
