package playfield.workspace.fault;

/** Reports a fault that was caught as if nothing had caught it, so that the window shows it and logs it. */
public final class Unexpected {
    private Unexpected() {}

    public static void report(Throwable fault) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, fault);
    }
}
