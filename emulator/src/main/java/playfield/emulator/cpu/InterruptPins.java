package playfield.emulator.cpu;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * What the CPU has seen on its IRQ and NMI inputs, by its own cycles. It decides on an interrupt a cycle or two before
 * an instruction ends, so the recent past matters.
 */
public final class InterruptPins implements Stateful {
    private static final long NO_NMI = Long.MAX_VALUE;
    private static final int HISTORY = 16;

    private long nmiCycle = NO_NMI;
    private boolean irq;
    private long irqChanged;

    /** The IRQ level in the cycles before it last changed, the latest in bit 0. */
    private int irqHistory;

    /** An edge on NMI that the CPU first sees in that cycle. One that finds another waiting is lost. */
    public void nmi(long cycle) {
        nmiCycle = Math.min(nmiCycle, cycle);
    }

    /** The IRQ level that the CPU sees from that cycle on. */
    public void irq(boolean asserted, long cycle) {
        if (asserted != irq) {
            int held = (int) Math.max(0, Math.min(cycle - irqChanged, HISTORY));
            irqHistory = (irqHistory << held | (irq ? (1 << held) - 1 : 0)) & ((1 << HISTORY) - 1);
            irqChanged = Math.max(irqChanged, cycle);
            irq = asserted;
        }
    }

    public boolean irqAsserted() {
        return irq;
    }

    boolean irqSeenIn(long cycle) {
        return cycle >= irqChanged ? irq : (irqHistory >> (irqChanged - 1 - cycle) & 1) != 0;
    }

    boolean nmiSeenBy(long cycle) {
        return nmiCycle <= cycle;
    }

    boolean nmiWaiting() {
        return nmiCycle != NO_NMI;
    }

    void clearNmi() {
        nmiCycle = NO_NMI;
    }

    @Override
    public void exchange(State state) {
        nmiCycle = state.value("nmiCycle", nmiCycle);
        irq = state.value("irq", irq);
        irqChanged = state.count("irqChanged", irqChanged);
        irqHistory = state.bits("irqHistory", irqHistory, HISTORY);
    }
}
