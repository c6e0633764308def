package playfield.workspace.session;

import playfield.workspace.debug.Debugger;

/** Hears from a session, on the machine's thread. The machine waits meanwhile, so take what is needed and return. */
public interface SessionListener {
    /** The machine was started, stopped, set going, changed while paused, or switched off. */
    default void changed(Status status) {}

    /** The machine is at rest in a new state, which {@link #changed} then announces. Look, and change nothing. */
    default void stopped(Debugger debugger) {}

    /** A frame was finished, or on a machine with no video a fiftieth of a second. Look, and change nothing. */
    default void frameFinished(Debugger debugger) {}

    /** There is a new picture to show. In warp, most frames give none. */
    default void pictured(Picture picture) {}
}
