package playfield.emulator.cpu;

import playfield.emulator.bus.Bus;
import playfield.emulator.state.State;

/** Branches, calls, returns and interrupts, with the moments at which the CPU looks at its interrupt pins. */
public abstract class ControlFlow extends Addressing {
    private static final int NMI_VECTOR = 0xFFFA;
    private static final int RESET_VECTOR = 0xFFFC;
    private static final int IRQ_VECTOR = 0xFFFE;
    private static final long NO_ROUND = -1;

    private final InterruptPins pins = new InterruptPins();
    private boolean jammed;
    long instructions;

    // How things stood after the last jump back.
    private long roundRegisters;
    private long roundCycle;
    private long roundInstructions;

    // The cycles at which the last instructions ended that poll for interrupts in an unusual way.
    private long shortBranchEnd = -1;
    private long interruptEnd = -1;
    private long maskChangeEnd = -1;
    private boolean maskBeforeChange;

    ControlFlow(Bus bus, boolean cmos) {
        super(bus, cmos);
    }

    public final InterruptPins pins() {
        return pins;
    }

    public final boolean jammed() {
        return jammed;
    }

    @Override
    public final void setPc(int value) {
        super.setPc(value);
        jammed = false;
    }

    /** What a reset leaves behind. It takes no time. */
    public final void reset() {
        setS(s - 3);
        irqDisabled = true;
        decimal = false;
        pins.clearNmi();
        interruptEnd = bus.cycle();
        setPc(bus.load(RESET_VECTOR) | bus.load(RESET_VECTOR + 1) << 8);
    }

    /** Whether an interrupt comes in place of the next instruction. */
    public final boolean interruptDue() {
        long now = bus.cycle();
        boolean masked = now == maskChangeEnd ? maskBeforeChange : irqDisabled;
        return now != interruptEnd && !jammed && (nmiDue() || (!masked && pins.irqSeenIn(pollCycle())));
    }

    public final boolean nmiDue() {
        return pins.nmiSeenBy(pollCycle());
    }

    /** Whether an interrupt is on its way, so that the CPU must be asked again after each instruction. */
    public final boolean interruptNear() {
        return pins.nmiWaiting() || (pins.irqAsserted() && !irqDisabled);
    }

    private long pollCycle() {
        return bus.cycle() - (bus.cycle() == shortBranchEnd ? 3 : 2);
    }

    public final void enterInterrupt() {
        read(pc);
        read(pc);
        enterHandler(p() & ~BREAK);
    }

    final void brk() {
        fetch();
        enterHandler(p());
    }

    /** A CMOS chip clears D for a handler, and loses neither a BRK nor an NMI. */
    private void enterHandler(int flags) {
        bus.disturb();
        pushPc();
        push(flags);
        irqDisabled = true;
        decimal &= !cmos;
        // The vector is chosen only now, so an NMI takes over an IRQ or a BRK that has already begun.
        long flagsPushed = bus.cycle() - 1;
        boolean nmi = pins.nmiSeenBy(flagsPushed - 1) && !(cmos && (flags & BREAK) != 0);
        // An edge that comes one cycle too late for that is over before the NMOS chip looks again.
        if (nmi || (!cmos && pins.nmiSeenBy(flagsPushed))) {
            pins.clearNmi();
        }
        pc = pointerAt(nmi ? NMI_VECTOR : IRQ_VECTOR);
        interruptEnd = bus.cycle();
    }

    final void jam() {
        idle();
        pc = behindPc(1);
        jammed = true;
        bus.endBudget();
    }

    final void branch(int offset, boolean taken) {
        if (taken) {
            idleAfterOperand();
            int target = (pc + (byte) offset) & 0xFFFF;
            if (samePage(pc, target)) {
                shortBranchEnd = bus.cycle();
            } else {
                branchAcrossPage(target);
            }
            jump(target);
        }
    }

    private void branchAcrossPage(int target) {
        read(inPageOf(pc, target));
    }

    final void jump(int target) {
        boolean back = target < pc;
        pc = target;
        if (back) {
            if (bus.disturbed()) {
                roundRegisters = NO_ROUND;
            } else {
                endRound();
            }
            bus.beginRound();
        }
    }

    /**
     * If the CPU jumps back twice with the same registers, and in between changed no byte and read nothing that can change,
     * it is only waiting. Every further round is the same, and is counted instead of run.
     */
    private void endRound() {
        long registers = packed();
        if (registers == roundRegisters) {
            skipRounds();
        }
        roundRegisters = registers;
        roundCycle = bus.cycle();
        roundInstructions = instructions;
    }

    private void skipRounds() {
        long length = bus.cycle() - roundCycle;
        int rounds = bus.repeatRound(length);
        instructions += rounds * (instructions - roundInstructions);
        shortBranchEnd += shortBranchEnd > roundCycle ? rounds * length : 0;
    }

    final void jsr() {
        int low = fetch();
        idleOnStack();
        pushPc();
        pc = low | fetchSeen() << 8;
    }

    final void rts() {
        pc = pullRegister() | pull() << 8;
        fetchSeen();
    }

    final void rti() {
        setP(pullRegister());
        pc = pull() | pull() << 8;
        noticeWaitingIrq();
    }

    /** CLI, SEI and PLP set the flags after the poll, which therefore sees the old I. */
    final void setFlagsLate(int flags) {
        bus.disturb();
        maskBeforeChange = irqDisabled;
        maskChangeEnd = bus.cycle();
        setP(flags);
        noticeWaitingIrq();
    }

    private void noticeWaitingIrq() {
        if (pins.irqAsserted()) {
            bus.endBudget();
        }
    }

    @Override
    public void exchange(State state) {
        super.exchange(state);
        state.part("pins", pins);
        jammed = state.value("jammed", jammed);
        instructions = state.count("instructions", instructions);
        shortBranchEnd = state.value("shortBranchEnd", shortBranchEnd);
        interruptEnd = state.value("interruptEnd", interruptEnd);
        maskChangeEnd = state.value("maskChangeEnd", maskChangeEnd);
        maskBeforeChange = state.value("maskBeforeChange", maskBeforeChange);
    }
}
