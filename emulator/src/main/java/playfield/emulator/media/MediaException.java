package playfield.emulator.media;

import java.util.Locale;

/** A file cannot be used. The message says why, and reads well after the file's name and a colon. */
public final class MediaException extends Exception {
    MediaException(String problem, Object... values) {
        super(String.format(Locale.ROOT, problem, values));
    }
}
