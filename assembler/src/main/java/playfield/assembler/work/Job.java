package playfield.assembler.work;

import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * A piece of slow work.
 *
 * @param key everything that the result depends on; jobs with equal keys are one job
 * @param weight about how many bytes it takes to remember
 * @param work gives the result, or throws {@code CancellationException} once its argument says true
 */
public record Job<T>(Object key, Class<T> type, int weight, Function<BooleanSupplier, T> work) {}
