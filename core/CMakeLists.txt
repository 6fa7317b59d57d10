agreement_library(agreement_core . Boost::headers Threads::Threads)
