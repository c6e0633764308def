package playfield.workspace.session;

/**
 * Says when the next frame is due. Frames follow a timer, so that they come evenly, and the timer is pulled towards
 * the sound device's clock, so that its queue neither runs dry nor grows. All times are in nanoseconds.
 */
final class Pacer {
    /** Time lost beyond this is given up, since catching up on it would look like warp. */
    static final long MOST_BEHIND = 100_000_000;

    /** A device reports its queue in coarse steps, so each frame takes only this part of the difference. */
    private static final int SMOOTHING = 16;

    private long due;

    void restart(long now) {
        due = now;
    }

    /**
     * Accounts for emulated time.
     *
     * @param soundAhead how much more sound is queued than is wanted; 0 with no device
     */
    void ran(long emulated, long soundAhead, long now) {
        long correction = Math.max(-emulated / 4, Math.min(emulated / 4, soundAhead / SMOOTHING));
        due += emulated + correction;
        if (now - due > MOST_BEHIND) {
            due = now;
        }
    }

    long timeToWait(long now) {
        return Math.max(0, due - now);
    }
}
