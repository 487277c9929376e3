#pragma once

#include <QtGlobal>

namespace secondturn {

/** The running mean and variance of some numbers. */
struct Sample {
    double size = 0;
    double mean = 0;
    double squares = 0; // of the deviations from the mean

    void add(double value)
    {
        const double step = value - mean;
        mean += step / ++size;
        squares += step * (value - mean);
    }
    /** Divided by the size. */
    double variance() const { return size > 0 ? squares / size : 0; }
};

} // namespace secondturn
