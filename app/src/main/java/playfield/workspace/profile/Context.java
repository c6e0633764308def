package playfield.workspace.profile;

import playfield.workspace.history.CallStack;
import playfield.workspace.history.Executed;

/** What the CPU is running for. */
public enum Context {
    MAIN("Main"),
    VBI("VBI"),
    DLI("DLI"),
    /** An IRQ, a {@code brk}, or any other interrupt. */
    IRQ("IRQ");

    private final String title;

    Context(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    static Context of(Executed step) {
        CallStack.Frame frame = step.frame();
        String interrupt = frame == null ? null : frame.within();
        if (interrupt == null) {
            return MAIN;
        }
        return interrupt.equals("dli") ? DLI : interrupt.equals("vbi") ? VBI : IRQ;
    }
}
