#include "app/launch.h"

int main(int argc, char** argv)
{
    return secondturn::launch(argc, argv);
}
