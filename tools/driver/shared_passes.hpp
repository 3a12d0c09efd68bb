// Keeps the standard passes out of each back end's unit.
#pragma once
