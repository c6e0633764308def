package playfield.assembler;

import java.util.concurrent.CancellationException;
import playfield.assembler.result.Build;

/** Builds programs. Keep one for a project: it parses again only the Modules whose text has changed. */
public final class Assembler {
    /**
     * Builds a request. Whatever is wrong with the input, a missing file included, comes back as findings.
     *
     * @throws CancellationException if the request is cancelled
     */
    public synchronized Build build(BuildRequest request) {
        if (request.cancelled().getAsBoolean()) {
            throw new CancellationException();
        }
        throw new UnsupportedOperationException("the passes are not written: " + request.path());
    }
}
