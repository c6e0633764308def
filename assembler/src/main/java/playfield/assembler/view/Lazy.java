package playfield.assembler.view;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out once, by the first thread that asks. */
final class Lazy<T> {
    private final Supplier<T> maker;
    private volatile @Nullable T value;

    Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    T get() {
        T known = value;
        return known != null ? known : make();
    }

    private synchronized T make() {
        T made = value != null ? value : maker.get();
        value = made;
        return made;
    }
}
