package playfield.assembler.result;

import java.util.List;
import playfield.assembler.machine.Range;

/** When each Temporary's value matters. */
public interface Liveness {
    /**
     * Whether a Temporary is live at the statement that holds a location. While that statement runs under a call, the
     * Temporary is also needed if it is live at any call on the stack.
     */
    boolean isLive(SectionInfo temporary, Location location);

    /** The code in which a Temporary is live, as ascending ranges. */
    List<Range> liveRanges(SectionInfo temporary);
}
